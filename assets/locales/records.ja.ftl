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
        [out-of-turn] 手番が違います。黒から交互に打ちます
        [bad-setup] この盤にはこの置き石はできません
        [bad-code] コードが途中で切れているか、打ち間違いがあります
        [newer-code] コードの打ち間違いか、新しいsanmokuのコードです
        [unknown-rule] カロのルールには対応していません
        [too-many-nodes] この対局のノードが{ $count }個を超えています
        [too-long] 一つの手順のノードが{ $count }個を超えています
        [encoding] { $sign }として読めない文字があります。--encoding shift_jis のように文字コードを指定してください
        [no-square] { $count }マスでは正方形の盤になりません。--boardを指定してください
       *[other] { -missing }
    }
at-place = { $line }行{ $column }列：{ $error }
try-board = ほかの盤なら--boardを指定してください。
other-board = この棋譜は{ $board }のものです。--boardと--ruleを指定してください
cannot-hold = { $what ->
        [rules] { $format }にはこの対局のルールを記録できません。sgfを使ってください
        [position] { $format }には空の盤から交互に打った手しか記録できません。sgfを使ってください
       *[other] { -missing }
    }
nothing-to-export = 該当する盤の対局は保存されていません
exported = { $path } に保存しました
step-back-first = ここで終局です。先に手を戻してください。
analysis = 検討
at-move = { $total }手中{ $number }手目。
in-variation = { $count }手目からの変化です。
move-of-variation = 変化の{ $count }手目。
at-fork = ここからの変化は{ $count }通り。上下で選びます。
esc-returns = Escで本譜に戻ります。
best-for = { $who }の候補手
line-value = { $cell }は{ $score }。手順は{ $moves }です。
rule-guessed = ルールは推定
other-format = { $format ->
        [renlib] RenLibのライブラリは読めません
        [xml] RIFのデータベースなどのXMLは読めません
        [link] このリンクには手順が入っていません。sanmokuは取りに行きません
        [unknown] 棋譜ではないようです
       *[other] { -missing }
    }。読めるのはSGF、PSQ、playokのテキストか手順つきのリンク、h8 i9のような手順、x...o....のような局面、友だちのコードです
loss = { $loss ->
        [other-games] ファイルにはほかの対局もあります。--game Nで選べます
        [variations] { $format }には変化を記録できません
        [comments] { $format }にはコメントを記録できません
        [marks] { $format }にはラベルや印を記録できません
        [names] { $format }には対局者の名前を記録できません
        [result] { $format }には結果を記録できません
        [board] { $format }には盤を記録できません。読むときに--boardを指定してください
        [rule] { $format }にはルールを記録できません。読むときに--ruleを指定してください
        [guess] 棋譜にルールがないので、コードのルールは推定です。--ruleで指定できます
        [swap2] { $format }にはSwap2の選択を記録できません
        [set-up] { $format }には置き石を記録できないので、着手として書きました
        [foul] { $format }には最後の禁手を記録できません
        [other-properties] { $format }には日付などのほかの情報を記録できません
        [control-characters] 端末を操作しうる文字は除きました
       *[other] { -missing }
    }
guessed-rule = 棋譜からルールが分からないので、推定しました。--ruleで変えられます。
has-variations = ほかに変化が{ $count }手あります。
variations-here = ここからの変化：{ $moves }。
variations = 変化
markup-here = 印：{ $marks }。
shape = { $shape ->
        [triangle] 三角
        [square] 四角
        [circle] 丸
        [cross] バツ
       *[other] { -missing }
    }
step = { $step ->
        [pass] パス
        [set-up] 配置
        [note] メモ
       *[other] { -missing }
    }
passes = { $who }はパスです。
bad-line = この変化はルールに反しています：{ $error }。
ends-in-foul = 黒が禁手の{ $foul }を打ちました。
solving = 最長{ $count }秒かけて解いています。
unsolved = { $count }秒では証明できませんでした。
notice = { $notice ->
        [no-variation] ここにほかの変化はありません。打てば変化になります。
        [is-main-line] これが本譜です。
        [cannot-add] この変化は続けられません。先に手を戻してください。
        [cannot-promote] この変化はルールに反するので、本譜にできません。
        [no-move-to-delete] 消したい手まで進めてください。
        [review-is-not-done] 振り返りがまだ終わっていません。
        [review-kept] 振り返りをコメントと変化にして、棋譜に入れました。
       *[other] { -missing }
    }
again-to-delete-moves = { $count ->
        [0] もう一度{ KEY("x") }を押すと、ここを消します。
       *[other] もう一度{ KEY("x") }を押すと、この手からの{ $count }手を消します。
    }
not-saved = 未保存
comment = コメント
writing-comment = EnterかEscで、コメントを残して終えます。
ask-comment = コメントに加える一行を入力して、Enterを押してください。
setting-up = 配置
about-set-up = 空いた所を選ぶと置き、もう一度選ぶと取り除きます。
placing = 置くのは{ $who }です。
will-move = 手番は{ $who }です。
set-up-keys = cで置く色、tで手番を替えます。xで全部消し、bで盤面、sで配置を終えます。
save-record = 棋譜の保存
has-changes = この棋譜には保存していない変更があります。
where-to-save = どこに保存しますか。
save-answer = { $answer ->
        [copy] 新しいファイルに保存する
        [overwrite] { $file }に上書きする
        [discard] 保存せずに進む
       *[other] { -missing }
    }
leave-question = e: 戻る
record-keys = ほかに、vで別の変化、^で本譜にする、xで手を消す、cでコメント、sで配置、=で解く、eで振り返り、wで保存です。
analysis-keys = マスを入力すると試し打ちできます。<と>で前後、mで本譜、tで候補手、bで盤面、pで続きを対局、qで終了です。
help-analysis = 棋譜を並べ、どちらの手でも打って変化を加えられます。エンジンは候補手と予想手順を示します。~は推定値です。手順の+はほかの変化がある手、"はコメントのある手です。
help-stepping = 手を戻す／進める
help-choosing = ここからの変化か、候補手を選ぶ
help-analysis-command = { $command ->
        [prompt] マスの名前を入力してEnter
        [confirm] カーソルの所を選ぶ
        [undo] 一手戻す
        [redo] 一手進める
        [play-on] ここからマシンと対局する
        [review] 対局を振り返る
        [back] 本譜に戻る。本譜なら画面を出る
        [quit] 終了
        [variation] 隣の変化に移る
        [promote] この変化を本譜にする
        [delete] この手から先を消す
        [comment] この局面にコメントを書く
        [set-up] 局面を配置する
        [solve] この局面の勝敗を証明する
        [save] 棋譜をSGFファイルに保存する
        [colour] 置く色を替える
        [mover] 手番を替える
        [clear-board] 盤を空にする
        [done] 配置を終える
       *[other] { -missing }
    }

## For a listener at a terminal

after-game-keys = 次はどうしますか。eで振り返り、nでもう一局、sで成績、gで保存した対局、qで終了です。
after-cards-keys = 次はどうしますか。eで振り返り、nでもう一局、rで同じ配り、sで成績、gで保存した対局、qで終了です。
more-keys = ほかに、eでここまでの振り返り、nで新しい対局、sで成績、gで保存した対局です。
review-keys = tでこの局面の最善手、yで必勝手順、mで次の悪手、<と>で前後の手、bで盤面、pでここから対局、wで棋譜に残す、eで戻ります。
review-move = { $total }手中{ $number }手目です。
replay-keys = <と>で前後のターン、eで戻ります。
replay-turn = { $total }ターン中{ $number }ターン目です。
saved-games-keys = 続けたい対局、振り返りたい対局を番号で選んでください。eで戻ります。
more-saved-games = >で続きの対局、<で前の対局を読み上げます。
against-machine = マシン戦
at-level = 強さ「{ $level }」
your-opponent = 相手の強さは「{ $level }」です。
spoken-results = { $name }：{ $won }勝{ $lost }敗{ $drawn }分けです。
card-results = ハートオブクラウン：{ $games }戦{ $won }勝です。
