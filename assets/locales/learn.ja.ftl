### The Japanese messages of the lessons and puzzles. They are model-written.

## Lessons

lesson-title = { $lesson ->
        [win] 勝つ
        [block] 止める
        [fork] 両狙い
        [stop-fork] 両狙いを防ぐ
        [openings] 三つの初手
        [opposite-corners] 対角のわな
        [master] 名人と引き分ける
        [misere] 逆三目
        [ultimate] 究極三目
        [fours] 四
        [open-threes] 活三
        [double-threats] 四三と四四
        [chains] 四追い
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
        [ultimate] 置いたマスで相手の盤が決まります。害のない盤へ送りましょう。
        [fours] 五つ並べば勝ち。四にはすぐ応じなければなりません。
        [open-threes] 両端の空いた三は、もう立派な狙いです。
        [double-threats] 勝負は二つの筋が交わる点で決まります。
        [chains] 四を打ち続ける間、相手に手番は回りません。
       *[other] { -missing }
    }
task = { $task ->
        [win-row] 三つ並べば勝ちです。あと一つ置いて、そろえましょう。
        [win-diagonal] 斜めも使えます。すぐ勝てるマスはどこでしょう。
        [block-row] マシンが二つ並べました。止めましょう。
        [block-gap] 縦の列も見ましょう。マシンが勝つマスはどこですか。
        [win-first] どちらも二つ並んでいます。止める必要はありますか。
        [fork-first] 二つ同時に狙うのが両狙いです。作って勝ちましょう。
        [fork-again] 自分の空いた筋が二つ交わるマスを見つけて、勝ちましょう。
        [fork-by-force] まだ両狙いはありません。止められた後に両狙いができる狙いを作りましょう。
        [spoil-fork] マシンが両狙いを作ろうとしています。場所を見つけて防ぎましょう。
        [force-safely] 両狙いの場所が多すぎます。止められても両狙いにならない狙いを作りましょう。
        [answer-centre] 初手は中央。辺はどれも負けるので、角を取りましょう。
        [answer-corner] 初手は角。助かるのは一つだけ、筋が最も多いマスです。
        [answer-side] 初手は辺。ここでも同じ応手が使えます。
        [avoid-trap] 向かい合う角に挟まれました。止められる場所を考えて狙いを作りましょう。
        [spring-trap] 今度はマシンが同じわなにかかりました。勝ちましょう。
        [hold-first] 一局を引き分けましょう。急ぐ所がなければ中央、次に角です。
        [hold-second] 今度は名人が先手。勝つ、止める、両狙い、両狙いを防ぐ、の順に考えます。
        [avoid-line] 三つ並べたら負けです。最後に安全なマスが残るように置きましょう。
        [run-out] マシンにとって唯一安全なマスを取って、勝ちましょう。
        [misere-opening] 助かる初手は一つだけ。その後、相手の手をまねできるマスです。
        [third-board] 小さな盤を三つ並べれば勝ちです。三つ目を取りましょう。
        [safe-send] 置いたマスでマシンの盤が決まります。マシンが勝てる盤には送らないように。
        [winning-send] どう応じてもこちらが勝てる盤へ、マシンを送りましょう。
        [five] 五つ並べば勝ちです。もう四つ並んでいます。
        [block-four] マシンの四です。すぐに止めましょう。
        [open-four] 両端の空いた三があります。止められない四にしましょう。
        [stop-three] マシンの活三です。四になってからでは遅いので、今止めましょう。
        [four-three] 一手で四と活三を同時に作って、勝ちましょう。
        [two-fours] マシンに活三がありますが、四が先です。四を二つ同時に作りましょう。
        [chain] まだ両狙いはありません。その準備になる四を打ちましょう。
        [long-chain] もう少し長い四追いです。一手でも緩めると先に負けます。
       *[other] { -missing }
    }
lesson-heading = レッスン{ $number }：{ $title }
step-number = { $number }／{ $total }問目
lesson-done = レッスン修了
course-done = { $course ->
        [classic] もう三目並べで負けることはありません。次は問題に挑戦しましょう。
        [misere] これで修了です。対局はメニューから遊べます。
        [ultimate] これで修了です。続きはパズルでどうぞ。
        [gomoku] これで修了です。続きはパズルでどうぞ。
       *[other] { -missing }
    }

## Puzzles

puzzle-heading = パズル{ $count }
daily = 今日の一問
own-mistakes = 自分の悪手
own-mistake = あなたの対局から
difficulty = 難しさ{ $number }／{ $total }
aim = { $aim ->
        [win] 勝ちを見つけて、勝ち切りましょう。
        [hold] ほとんどの手が負けます。しのぐ手を見つけましょう。
       *[other] { -missing }
    }
aim-in-own-game = { $aim ->
        [win] ここで勝ちを逃しました。向きを変えてあります。今度は見つけましょう。
        [hold] ここで間違えました。向きを変えてあります。しのぐ手を見つけましょう。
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
enter-goes-on = Enterで次へ。
enter-tries-again = Enterでやり直し。
keep-going = その調子。最後まで勝ち切りましょう。
held-master = 最善を尽くす相手と引き分けました。
wrong-move = { $cost ->
        [loses] { $cell }は負けます。
        [draws] { $cell }では勝ちを逃します。
        [slow] { $cell }ではマシンに手番を渡します。
       *[other] { -missing }
    }
hint-rule = ヒント：{ $maxim }
help-exercise = どの問題も、勝つか、負けない手を見つけるものです。マシンは最善を尽くして受け、間違えた手の先を盤上で見せます。
help-exercise-command = { $command ->
        [confirm] カーソルのマスに置く
        [prompt] マスの名前を入力してEnter
        [tip] ヒント。もう一度押すと正解の手
        [undo] この問題を最初から
        [skip] この問題を飛ばす
        [retry] やり直す
        [continue] 次へ
        [back] メニューに戻る
        [quit] 終了
       *[other] { -missing }
    }
exercise-keys = マス（{ $range }）を入力します。bで盤面、tでヒント、uで最初から、sで飛ばす、qで終了です。
try-again = もう一度どうぞ。

## The page in the menu

group = { $group ->
        [classic] 負けない三目並べ
        [puzzles] パズル
        [others] ほかのゲーム
        [gomoku] 五目並べ
       *[other] { -missing }
    }
about-daily = 誰にも同じ一問。協定世界時の0時に替わります。
about-mistakes = 間違えた局面が向きを変えて戻ってきます。日を置いて四回正解すれば卒業です。
about-puzzles = 勝つか、しのぐか。解くほど難しくなります。
done = 済
tasks = { $count }問
streak = 連続{ $count }日
due = 残り{ $count }問
solved-count = { $count }問正解
learn-status = Enterでこのレッスンやパズルを始めます。
no-mistakes-due = 今日復習する悪手はありません。
common-mistake = いちばん多い悪手（{ $count }回）はこの心得に反しています：{ $maxim }
offer-lesson = Enterでレッスン「{ $title }」を開きます。
lesson-command = レッスン：sanmoku learn { $name }
medals = { $medal ->
        [beaten] 勝利：{ $levels }
        [held] 引き分け：{ $levels }
       *[other] { -missing }
    }
