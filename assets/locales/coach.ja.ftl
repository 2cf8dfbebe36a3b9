### The Japanese messages of the coach's tips and reviews. They are model-written.

## What a move does. $line is how many in a row win.

deed = { $deed ->
        [wins] 決め手
        [unblockable-four] 禁点のため黒が止められない四
        [open-four] { $line ->
            [5] 達四
           *[other] 二か所で勝てる形
        }
        [two-threats] 両狙い
        [four] { $line ->
            [5] 四
           *[other] リーチ
        }
        [open-three] { $line ->
            [5] 活三
           *[other] 両端の空いた並び
        }
        [takes-board] 盤{ $board }を取る手
        [threatens-board] 盤{ $board }を狙う手
       *[other] { -missing }
    }
step = { $cell }が{ $deed }
step-again = { $cell }も同じ形
steps = { $earlier }、{ $last }
first-then = まず{ $cell }、続いて{ $steps }
and = と

## Tips

three-and-block = { $cell }は{ $line ->
        [5] 活三
       *[other] 両端の空いた並び
    }を作りながら、相手の狙いも止めます。
quiet = { $quiet ->
        [prepares-fork] { $cells }での両狙いを用意します
        [spoils-fork] { $cells }での相手の両狙いを消します
        [joins] { $cells }とつながります
        [cuts] { $cells }を通る相手の{ $direction ->
            [row] 横
            [column] 縦
           *[other] 斜め
        }の筋を切ります
        [alone] { $count ->
            [0] もうどの並びにも関わりません
           *[other] 周りが広く、{ $count }通りに伸ばせます
        }
       *[other] { -missing }
    }
gain = { $gain ->
        [second-in-a-row] 盤{ $board }を取り、盤を二つ並べます
        [wins-board] 盤{ $board }を取ります
        [blocks-board] 盤{ $board }の相手の並びを止めます
        [threatens-board] 盤{ $board }を次に取れる形にします
       *[other] { -missing }
    }
sending = { $sending ->
        [gives-board] 盤{ $board }を相手に渡します{ $amends ->
            [useless] が、その盤では相手の盤は三つ並びません
            [wins-back] が、盤{ $other }を取り返せます
            [free-move] が、取られたあとは好きな盤に置けます
            [unavoidable] が、どこに置いても盤を一つ渡します
           *[other] {""}
        }
        [trap] 相手を盤{ $board }へ送ります。どう応じられても{ $prize ->
            [game] 勝てます
            [board] 盤{ $other }を取れます
            [some-board] 盤を一つ取れます
           *[other] 好きな盤に置けます
        }
        [near-trap] 相手を盤{ $board }へ送ります。{ $other }以外の応手なら盤を一つ取れます
        [free-move] 相手に盤を選ばせますが、取られる盤はありません
        [keeps-out] 取られそうな盤{ $board }に相手を入れません
        [hopeless] 相手を盤{ $board }へ送ります。その盤はもう相手には取れません
        [harmless] 相手を盤{ $board }へ送ります。そこではリーチも作れません
        [empty] 相手を、まだ何もない盤{ $board }へ送ります
       *[other] { -missing }
    }
cell-does = { $cell }は{ $deed }。
key-to-play = { $key }キーで置けます。
it-also = さらに、{ $deed }。
its-price = 代わりに、{ $deed }。
worth-its-price = { $cell }は{ $deed }が、それでも最善です。
best-of-even = { $cell }はすぐには何も取れませんが、いちばん有望です。
best-of-lost = ここでは{ $cell }も、ほかの手と変わりません。
then-wins = これで必勝です。続いて{ $steps }です。
plan = このあとの狙いは、{ $steps }です。
rival = { $cell }は{ $lure ->
        [attacks] { $deed }です
        [blocks] 受けの手です
        [safe] 安全に見えます
        [natural] 自然に見えます
       *[other] { -missing }
    }が、{ $flaw ->
        [loses] 負けになります
        [only-draws] 引き分けにしかなりません
        [allows] 相手の{ $step }になります
        [free-move] 相手に盤を選ばせてしまいます
        [worse] 勝率は{ $count }%に下がります
        [no-better] 先まで読むと得にはなりません
       *[other] { -missing }
    }。
solved-line = 手順の一例：{ $moves }。
ordinal = { $count }手目

## The review

review = 振り返り
grade = { $grade ->
        [turning-point] ここが勝負の分かれ目
        [blunder] 大悪手
        [mistake] 悪手
        [inaccuracy] 疑問手
        [missed-win] 勝ちの見逃し
        [only-move] この一手
       *[other] { -missing }
    }
standing = { $value ->
        [win] 勝ち
        [draw] 引き分け
        [loss] 負け
       *[other] { $count }%
    }
graded = { $grade }：{ $before }から{ $after }へ。
graded-alone = { $grade }です。
allows-win = { $played }に置くと、{ $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }{ $steps ->
        [at-once] が{ $cell }に置いて勝ちます。
        [none] の必勝です。{ $cell }から始まります。
       *[other] の必勝です。{ $steps }です。
    }
allows = { $steps ->
        [none] { $played }には{ $cell }が好手です。
       *[other] { $played }は{ $who ->
            [user] あなた
            [machine] マシン
           *[other] { $who }
        }にすきを見せました。{ $steps }です。
    }
missed-win = { $played }で必勝を逃しました。{ $steps ->
        [none] {""}
       *[other] { $steps }でした。
    }
never-had-a-chance = この時点で、もう助かる手はありませんでした。
only-move = お見事。{ $played }以外の手は、どれもずっと劣ります。
better = 正着：{ $reason }
better-in-brief = 正着は{ $cell }。理由は{ KEY("t") }キーで。
reviewing = 検討中：{ $count }%
accuracy = 正確さ
mistakes = 悪手
missed-wins = 見逃し
side-summary = { $who }：正確さ{ $accuracy }、悪手{ $mistakes }回、勝ちの見逃し{ $missed }回。
no-own-mistakes = あなたの悪手は見つかりませんでした。
