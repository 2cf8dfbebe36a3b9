### The Japanese messages of the lessons and puzzles. They are model-written.

## Lessons

lesson-title = { $lesson ->
        [win] 勝つ
        [block] 止める
        [fork] 両狙い
        [stop-fork] 両狙いを防ぐ
        [openings] 三つの初手
        [opposite-corners] 対角のわな
        [master] 名人に挑む
        [misere] 安全なマス
        [ultimate] 送る先
        [free-move] 自由な一手
        [safe-boards] 安全な盤
        [giving-up] 盤を捨てる
        [key-boards] 大事な盤
        [endgames] 終盤
        [fours] 四
        [open-threes] 活三
        [double-threats] 四三と四四
        [chains] 四追い
        [defence] 受け
        [renju] 連珠の禁手
       *[other] { -missing }
    }
lesson-about = { $lesson ->
        [win] 七つの短いレッスンで、もう負けなくなります。まずは勝ちを見つけて取ることから。
        [block] 置く前に、必ず相手の並びを見ましょう。
        [fork] 狙いが一つなら止められます。二つ同時なら止められません。
        [stop-fork] 負けの多くは両狙いから。一手前に見抜きましょう。
        [openings] 中央、角、辺。どの初手にも正しい応手があります。
        [opposite-corners] 上手な人もかかる、ただ一つのわなです。
        [master] 習ったことを全部使い、決して間違えないマシンと二局戦います。
        [misere] 三つ並べたら負け。安全なマスを最後まで残しましょう。
        [ultimate] 九つの小さな盤で戦います。自分の置いたマスで、相手の置く盤が決まります。
        [fours] 五つ並べば勝ち。四にはすぐ応じなければなりません。
        [open-threes] 両端の空いた三は、もう立派な狙いです。
        [double-threats] 勝負は二つの筋が交わる点で決まります。
        [chains] 四を打ち続ける間、相手に手番は回りません。
        [free-move] 決着した盤へ送られたら、どこに置いてもかまいません。
        [safe-boards] 置く前に、相手を送る先の盤を見ましょう。
        [giving-up] 盤を渡すしかないこともあります。どれを渡すか選び、見返りも取りましょう。
        [key-boards] 勝ちは盤を三つ並べたときだけ。盤の値打ちはそれぞれ違います。
        [endgames] 空きマスが少なくなれば、最後まで読み切れます。
        [defence] 相手の攻めを一手前に見抜き、正しい場所で止めましょう。
        [renju] 連珠では、黒は三三、四四、長連を打てません。
       *[other] { -missing }
    }
task = { $task ->
        [win-row] 三つ並べば勝ちです。あと一つ置いて、そろえましょう。
        [win-diagonal] 斜めも使えます。すぐ勝てるマスはどこでしょう。
        [block-row] マシンが二つ並べました。止めましょう。
        [block-gap] 間が空いていても、二つあれば危険です。止めましょう。
        [win-first] どちらも二つ並んでいます。止める必要はあるでしょうか。
        [fork-first] 一手で勝ち方を二つ作るのが「両狙い」です。探してみましょう。
        [fork-again] もう一度両狙いです。二つ並びが同時に二本できるマスはどこでしょう。
        [fork-by-force] 両狙いはまだ作れません。二つ並べて止めさせてから、作りましょう。
        [spoil-fork] 左上の角を取られると両狙いになります。先に取りましょう。
        [find-fork] 今度は自分で探しましょう。マシンの両狙いはどこでしょう。
        [keep-busy] 両狙いの場所がいくつもあります。中の段に二つ並べて、止めさせましょう。
        [force-safely] もう一度、二つ並べましょう。止めた手が両狙いにならないように。
        [answer-centre] マシンの初手は中央です。辺は負けます。では、どこに置きましょう。
        [answer-corner] 初手は角。助かるのは、いちばん多くの筋が通るマスだけです。
        [answer-side] 初手は辺。安全なマスは四つあります。一つ見つけましょう。
        [avoid-trap] 向かい合う角に挟まれました。相手がどこで止めるかを考えて、二つ並べましょう。
        [spring-trap] 今度はマシンが同じわなにかかりました。勝ちましょう。
        [hold-first] 一局通して、負けないようにしましょう。中央から始めるのがおすすめです。
        [hold-second] 今度は名人が先手です。勝てるか、止めるべきか、両狙いはないか、の順に考えます。
        [avoid-line] 三つ並べたら負けです。最後に安全なマスが残るように置きましょう。
        [run-out] マシンの安全なマスは残り一つ。そこを取って勝ちましょう。
        [misere-opening] 助かる初手は一つだけ。向かい側のないマスです。
        [send-away] 置いたマスでマシンの盤が決まります。右下の盤へ送りましょう。
        [send-back] 右上の盤へ送られました。マシンにも同じ盤で打たせましょう。
        [take-board] 三つ並べれば、その小さな盤を取れます。この盤を取りましょう。
        [use-free-move] 決着した盤へ送られたので、どこにでも置けます。盤を一つ取りましょう。
        [deny-free-move] マシンに自由な一手を与えないよう、まだ続いている盤へ送りましょう。
        [safe-board] マシンが二つ並べている盤があります。そこへは送らないように。
        [trap-board] マシンがどこに置いても、次にこちらが盤を取れる。そんな盤へ送りましょう。
        [useless-board] どこに置いても盤を取られます。マシンの役に立たない盤を渡しましょう。
        [swap-boards] マシンに盤を一つ取らせましょう。ただし、すぐに取り返せる盤を選びます。
        [centre-board] 取れる盤が二つあります。多くの筋が通る方を取りましょう。
        [two-boards] 取れる盤を選べます。盤が二つ並ぶように取りましょう。
        [third-board] 小さな盤を三つ並べれば勝ちです。三つ目を取りましょう。
        [safe-send] マシンはあと一つの盤で勝ちます。そこへ送らないように。
        [winning-send] どう応じてもこちらが勝てる盤へ、マシンを送りましょう。
        [five] 五つ並べば勝ちです。もう四つ並んでいます。
        [block-four] マシンの四です。すぐに止めましょう。
        [open-four] 両端の空いた三があります。止められない四にしましょう。
        [stop-three] マシンの活三です。四になってからでは遅いので、今止めましょう。
        [four-three] 一手で四と活三を同時に作って、勝ちましょう。
        [two-fours] マシンに活三が二つありますが、四が先です。四を二つ同時に作りましょう。
        [chain] まだ両狙いはありません。その準備になる四を打ちましょう。
        [long-chain] もう少し長い四追いです。一手でも緩めると先に負けます。
        [split-three] 間の空いた三も活三です。マシンを止めましょう。
        [stop-crossing] マシンが三三を狙っています。防ぎましょう。
        [right-end] 活三を止めます。止める側をよく考えましょう。反対側は負けます。
        [no-double-three] j8は三三で、黒は打てません。ここは受けに回りましょう。
        [allowed-four-three] 四三は禁手ではありません。黒はこれで勝ちます。探しましょう。
        [forbidden-block] j8は黒の禁点です。そこでしか止められない四を作りましょう。
       *[other] { -missing }
    }
moral = { $task ->
        [win-row] まず最初に、勝てるマスがないか探しましょう。
        [win-diagonal] 並びは横に三つ、縦に三つ、斜めに二つ。全部で八つあります。
        [block-row] 相手が二つ並べたら、三つ目のマスをふさぎましょう。
        [block-gap] 縦の列や、間の空いた並びも見落とさないように。
        [win-first] 先に勝てるなら、止めなくてかまいません。
        [fork-first] 止められるのは片方だけ。だから両狙いは必ず勝てます。
        [fork-again] 自分の筋が二本交わるマスを探しましょう。
        [fork-by-force] 二つ並べれば相手の手は決まります。その次の手まで考えておけます。
        [spoil-fork] 相手の筋が二本交わるマスを見つけて、そこを取るか、片方の筋をふさぎましょう。
        [find-fork] 置く前に、相手が二つ並びを二本作れるマスがないか確かめましょう。
        [keep-busy] マシンは止めるしかなく、両狙いを作る暇がありません。これが二つ目の防ぎ方です。
        [force-safely] 二つ並べて止めさせましょう。その前に、止めた手が両狙いにならないか確かめます。
        [answer-centre] 中央には角で応じます。四つのうち、どの角でもかまいません。
        [answer-corner] 角には中央で応じます。
        [answer-side] 辺には、中央のほか、相手の両隣の角と向かいの辺も安全です。
        [avoid-trap] 向かい合う角に挟まれたら辺に置きます。角に置くと、止めた手が両狙いになります。
        [spring-trap] これがわなです。止めるしかない一手が、そのまま両狙いになりました。
        [hold-first] 急ぐ手がなければ中央、次に角です。
        [hold-second] 名人には誰も勝てません。そして、もうあなたにも誰も勝てません。
        [avoid-line] 安全なマスを数えましょう。先に尽きた方が負けです。
        [run-out] 相手の安全なマスから使い、自分の分は残しておきます。
        [misere-opening] 中央から始めて、あとはいつも相手の向かい側に置きます。
        [send-away] 右下のマスに置けば、相手は右下の盤へ。どのマスでも同じです。
        [send-back] 相手のマスがこちらの盤を決め、こちらのマスが相手の盤を決めます。
        [take-board] 取った盤はもう動きません。盤を三つ並べれば勝ちです。
        [use-free-move] 自由な一手では、すべての盤を見てから選びましょう。
        [deny-free-move] 自由な一手は大きな得です。ただで渡してはいけません。
        [safe-board] 相手が一手で取れない盤なら、送っても安全です。
        [trap-board] 送る前に、その盤の空きマスを見ましょう。それぞれ、こちらをどの盤へ送るでしょうか。
        [useless-board] どの並びもふさがっている盤は、相手の役に立ちません。渡してかまいません。
        [swap-boards] 相手が盤を取るマスが、どこへ送るかを見ましょう。取り返せるなら損はありません。
        [centre-board] 中央の盤には筋が四本、角には三本、辺には二本しか通りません。
        [two-boards] 盤は並んでこそ値打ちがあります。二つ並べば、相手は三つ目の盤へ送れなくなります。
        [third-board] どの盤を取れば三つ並ぶか、いつも見ておきましょう。
        [safe-send] 終盤は一手ごとに、送った先で相手が勝てないか確かめましょう。
        [winning-send] 相手の置けるマスが少ないほど、全部を読みやすくなります。
        [five] まず最初に、五ができないか探しましょう。
        [block-four] 四はすぐに止めなければなりません。
        [open-four] 両端の空いた四は止まりません。
        [stop-three] 自分に四がなければ、活三はすぐ止めましょう。
        [four-three] 四三を作れば、相手は四を止めるしかなく、残った三で勝てます。
        [two-fours] 自分の筋が二本交わる点を探しましょう。
        [chain] 四を打てば相手は受けるしかなく、こちらは石を一つ増やせます。
        [long-chain] 最初の四を打つ前に、最後まで読み切りましょう。
        [split-three] 飛び三は、間か、どちらかの端で止めます。
        [stop-crossing] 相手の筋が二本交わる点を見つけて、そこを取るか、片方の筋をふさぎましょう。
        [right-end] 止める前に、残した側で相手が何を作れるか見ておきましょう。
        [no-double-three] 黒は三三、四四、長連を打てません。白は打てます。
        [allowed-four-three] 連珠の黒は、四三で勝ちます。
        [forbidden-block] 白は、黒の禁点を狙って四を打ちます。
       *[other] { -missing }
    }
lesson-heading = レッスン{ $number }：{ $title }
step-number = { $number }／{ $total }問目
lesson-done = レッスン修了
course-complete = コース修了！
course-done = { $course ->
        [classic] もう三目並べで負けることはありません。次は勝ちましょう。「ふつう」のマシンは両狙いにかかります。
        [misere] 安全なマスの残し方を覚えました。対局で試しましょう。
        [ultimate] これで対局の準備ができました。「やさしい」マシンと戦ってみましょう。
        [gomoku] 攻めも受けも覚えました。「やさしい」マシンと戦ってみましょう。
       *[other] { -missing }
    }

## Puzzles

puzzle-heading = パズル{ $count }
daily = 今日の一問
own-mistakes = 自分の悪手
own-mistake = あなたの対局から
difficulty = 難しさ{ $number }／{ $total }
aim = { $aim ->
        [win] ここから勝てます。勝ち切りましょう。
        [hold] ほとんどの手が負けます。しのぐ手を見つけましょう。
       *[other] { -missing }
    }
aim-in-own-game = { $aim ->
        [win] 前の対局で、ここで勝ちを逃しました。今度は見つけられますか。
        [hold] 前の対局で、ここで間違えました。今度はしのげますか。
       *[other] { -missing }
    }
you-play = あなたは{ $side }です。
share = sanmoku { $date } { $board }：{ $tries }回目で正解{ $hint ->
        [1] （ヒントあり）
       *[other] {""}
    }。連続{ $streak }日。

## Solving

solved = 正解
not-solved = 不正解
enter-goes-on = Enterで次へ
enter-plays = Enterで対局へ
enter-tries-again = Enterでやり直し
keep-going = その調子です。続けましょう。
fork-made = { $line ->
        [5] 両狙いです！ マシンは片方しか止められません。残った方で勝ちましょう。
       *[other] 両狙いです！ 勝ち方が二つでき、マシンは片方しか止められません。残った方で勝ちましょう。
    }
held-master = 名人と引き分けました！
wrong-move = { $cost ->
        [loses] { $cell }に置くと負けます。
        [draws] { $cell }に置くと勝ちを逃します。
        [slow] { $cell }に置くと、マシンに受ける余裕を与えます。
        [other-aim] { $cell }は正解ではありません。
       *[other] { -missing }
    }
punishment = マシンの{ $steps }になるからです。
hint-rule = ヒント：{ $maxim }
help-exercise = マシンは最善を尽くします。間違えたら理由を盤上で見せるので、何度でもやり直せます。
help-exercise-command = { $command ->
        [confirm] カーソルのマスに置く
        [prompt] マスの名前を入力してEnter
        [tip] ヒント。もう一度押すと正解の手
        [undo] この問題を最初から
        [skip] この問題を飛ばす
        [retry] やり直す
        [next-task] 次へ
        [back] メニューに戻る
        [quit] 終了
        [copy] 結果の絵をコピーする（チャットに貼れます）
       *[other] { -missing }
    }
exercise-keys = マス（{ $range }）を入力します。bで盤面、tでヒント、uで最初から、sで飛ばす、qで終了です。
try-again = もう一度どうぞ。

## The page in the menu

group = { $group ->
        [classic] 三目並べ
        [daily] 毎日の練習
        [misere] 逆三目
        [four] 四目並べ
        [ultimate] 究極三目
        [gomoku] 五目並べ
        [crown] ハートオブクラウン
       *[other] { -missing }
    }
puzzles-title = { $board ->
        [classic] 3x3のパズル
        [four] 5x5のパズル
        [ultimate] 終盤のパズル
        [gomoku] 五目のパズル
        [renju] 連珠のパズル
       *[other] { -missing }
    }
about-daily = 全員が同じ問題に挑戦します。毎日0時に替わります。
about-mistakes = 間違えた局面が向きを変えて戻ってきます。日を置いて四回正解すれば卒業です。
about-puzzles = 勝つ手や、しのぐ手を見つけます。解くほど難しくなります。
done = 済
tasks = { $count }問
streak = 連続{ $count }日
due = 残り{ $count }問
solved-count = { $count }問正解
learn-status = Enterでこのレッスンやパズルを始めます。
no-mistakes-due = 今日復習する悪手はありません。
common-mistake = { $maxim ->
        [win] いちばん多いのは、勝ちの見落としです。
        [block] いちばん多いのは、止め忘れです。
        [fork] いちばん多いのは、両狙いの見落としです。
        [opposite-corners] いちばん多いのは、対角のわなにかかることです。
        [stop-fork] いちばん多いのは、両狙いを許すことです。
        [answer-centre] いちばん多いのは、中央の初手への応じ方の誤りです。
        [answer-corner] いちばん多いのは、角の初手への応じ方の誤りです。
        [answer-side] いちばん多いのは、辺の初手への応じ方の誤りです。
        [best-cell] いちばん多いのは、急ぐ所がないときの誤りです。
        [forcing-moves] いちばん多いのは、二つ並べて始まる勝ちの見落としです。
       *[other] { -missing }
    }
offer-lesson = Enterでレッスン「{ $title }」を開きます。
lesson-command = レッスン：sanmoku learn { $name }
medals = { $medal ->
        [beaten] 勝利：{ $levels }
        [held] 引き分け：{ $levels }
       *[other] { -missing }
    }

## Ratings, runs of puzzles and the Progress page

puzzle-of-run = パズル{ $number }／{ $total }
copied-result = 端末が対応していれば、コピーしました。チャットに貼り付けてください。
run-solved = { $total }問中{ $number }問を解きました。
run-clean = 一度で解けたのは{ $count }問です。
run-status = Enterでもう一度挑戦します。
first-win = { $level }に初勝利！
streak-reminder = 今日の一問を解けば{ $count }日連続です。sanmoku puzzle --daily で始まります。
more-rivals = ほか{ $count }組
not-rated = 助けを借りたので、レートは変わりません。
rating-change = レート { $points }（{ $gain }）。
unrated = まだなし
first-rating = 最初のレートは { $count } です。
rating-of = { $game }のレートは { $points } です。
best-win = 最高の勝ち星は{ $level }です。
puzzles = パズル
puzzles-solved = 解いたパズルは{ $count }問です。
dailies-solved = 今日の一問は{ $count }日分を解き、{ $streak }日連続です。
course-title = { $course ->
        [classic] もう負けない
        [ultimate] 究極三目
        [gomoku] 五目並べ
        [misere] 逆三目
       *[other] { -missing }
    }
course-stands = コース「{ $title }」：{ $count }。
part-of = { $number }／{ $total }
rivalry = { $player }対{ $name }：{ $won }勝{ $lost }敗{ $drawn }分。
table-headings = ゲーム, レート, これまでの記録
other-games = そのほか
unbeaten-in = { $count }局負けなし
beat-level = { $level }に勝利
games-count = { $count }局
results-caption = { $won }勝{ $lost }敗{ $drawn }分
puzzles-caption = { $count }問に挑戦
invitation = { $pursuit ->
        [classic] 一局打つと、ここに成績が出ます。まずは一勝をめざしましょう。
        [rated] 一局打つとレートがつきます。相手はあなたの強さに合わせて、一緒に強くなります。
        [puzzles] 何問か解くとレートがつきます。上達に合わせてパズルも難しくなります。
       *[other] { -missing }
    }
courses = コース
against-friends = 友だちとの成績
no-rivals = 名前をつけて友だちと打つと、通算成績がここに残ります。
moves-owed = { $count }局であなたの番
in-a-row = { $count }日連続
weekdays = 月, 火, 水, 木, 金, 土, 日
short-date = { $month }月{ $day }日
enter-plays-game = Enterで{ $game }を始めます。強さは「{ $level }」です。
enter-starts-run = Enterで「{ $title }」を始めます。
enter-opens-day = Enterで{ $date }の問題を開きます。
tries-taken = { $tries ->
        [1] 一度で正解
       *[other] { $tries }回目で正解
    }
with-tip = ヒントあり
