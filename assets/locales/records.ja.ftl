### The Japanese messages of game records and the analysis board. They are model-written.

fault = { $fault ->
        [too-large] 棋譜が{ $count } KiBを超えています
        [too-deep] 変化の入れ子が{ $count }段を超えています
        [empty] 棋譜が空です
        [no-such-game] その番号の対局はありません。最後は{ $count }局目です
        [cut-short] 括弧が閉じていません
        [unexpected] ここに'{ $sign }'は書けません
        [bad-size] 盤の一辺は3から20までです
        [bad-rules] この盤はそのルールや並べる数では遊べません
        [bad-point] 盤上の点ではありません
        [pass] パスの後に手が続いています。パスには対応していません
        [out-of-turn] 手番が違います。黒から交互に打ちます
        [bad-setup] この置き石は交互に打ってできる形ではありません
        [bad-code] コードが途中で切れているか、打ち間違いがあります
        [newer-code] コードの打ち間違いか、新しいsanmokuのコードです
        [unknown-rule] カロのルールには対応していません
       *[other] { -missing }
    }
at-place = { $line }行{ $column }列：{ $error }
try-board = ほかの盤なら--boardを指定してください。
cannot-hold = psqにはこの対局のルールを記録できません。sgfを使ってください
nothing-to-export = 該当する盤の対局は保存されていません
exported = { $path } に保存しました
step-back-first = ここで終局です。先に手を戻してください。
analysis = 検討
at-move = { $total }手中{ $number }手目。
in-variation = { $count }手目からの変化です。
esc-returns = Escで本譜に戻ります。
best-for = { $who }の候補手
line-value = { $cell }は{ $score }。手順は{ $moves }です。
analysis-keys = マスを入力すると試し打ちできます。<と>で前後、mで本譜、tで候補手、bで盤面、pで続きを対局、qで終了です。
help-analysis = 棋譜を並べ、どちらの手でも試せます。エンジンは数秒かけて読みを深め、候補手と予想手順を示します。~は推定値です。
help-stepping = 手を戻す／進める
help-choosing = 候補手にカーソルを合わせる
help-analysis-command = { $command ->
        [prompt] マスの名前を入力してEnter
        [confirm] カーソルの手を試す
        [undo] 一手戻す
        [redo] 一手進める
        [play-on] ここからマシンと対局する
        [review] 対局を振り返る
        [export] SGFファイルに保存する
        [back] 本譜に戻る。本譜ならメニューへ
        [quit] 終了
       *[other] { -missing }
    }

## For a listener at a terminal

after-game-keys = 次はどうしますか。eで振り返り、nでもう一局、sで成績、gで保存した対局、qで終了です。
after-cards-keys = 次はどうしますか。eで1ターンずつ振り返り、nでもう一局、rで同じ配り、sで成績、gで保存した対局、qで終了です。
more-keys = ほかに、eでここまでの振り返り、nで新しい対局、sで成績、gで保存した対局です。
review-keys = tでこの局面の最善手、yで必勝手順、mで次の悪手、<と>で前後の手、bで盤面、pでここから対局、eで戻ります。
review-move = { $total }手中{ $number }手目です。
replay-keys = <と>で前後のターン、eで戻ります。
replay-turn = { $total }ターン中{ $number }ターン目です。
saved-games-keys = 続けたい対局、振り返りたい対局を番号で選んでください。eで戻ります。
more-saved-games = >で続きの対局、<で前の対局を読み上げます。
against-machine = マシン戦
at-level = 強さ「{ $level }」
your-opponent = 相手は{ $level }です。
spoken-results = { $name }：{ $won }勝{ $lost }敗{ $drawn }分けです。
card-results = ハートオブクラウン：{ $games }戦{ $won }勝です。
