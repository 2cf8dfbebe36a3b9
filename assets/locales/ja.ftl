### The Japanese messages. They are model-written.
### `-missing` is defined nowhere, so that a value without words of its own fails a test.

## The game

wrong-position = そのマスには置けません
wrong-input = そのキーは使えません
wrong-board = その盤には今は置けません
cell-is-taken = { $cell }はふさがっています。
cells-are = マスは{ $range }です。{ KEY("?") }で操作方法を表示します。
see-the-keys = { KEY("?") }で操作方法を表示します。
enter-plays-again = Enterでもう一局遊べます。
machine-is-thinking = マシンが考え中です。少し待ってください。
prompt = マス（{ $range }）:
letter-or-command = { $letter }_　続けて行の数字。もう一度{ $letter }で{ $command }。
short-letter-or-command = { $letter }_ 数字/{ $letter }:{ $command }
nobody-can-win = もう勝負はつきません。{ $key }で引き分けにできます。
label-greeting = マス（{ $range }）を入力してEnterを押します。qで終了します。
won-by = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }の勝ちです。
drawn = 引き分けです。
turn = { $who ->
        [user] あなたの番です。
        [machine] マシンが考えています。
       *[other] { $who }の番です。
    }
player = { $who ->
        [user] あなた
        [machine] マシン
        [X] プレイヤーX
        [O] プレイヤーO
       *[other] { $who }
    }
black = 黒
white = 白
card-thinking = 考え中
card-winner = 勝ち
games-won = { $count }勝
games-drawn = { $count }引き分け
moves-heading = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }
won-faultlessly = { $count }手、ノーミスです。
well-played = お見事！
try-next-level = 連勝中！ { KEY("+") }で「{ $level }」に挑戦。
won-after = { $count }手で決まりました。
drawn-faultlessly = 悪手は一つもありません。
even-game = 互角の一局でした。
play-again = { KEY("n") }でもう一局遊べます。
see-why-lost = { KEY("e") }で敗因を見られます。
game-kept = 途中の対局は、メニューの「棋譜」で再開できます。
greet-unfinished = 前回の対局（{ $game }）が途中です。メニューの「棋譜」で再開できます。
greet-lessons = もっと勝ちたいときは、Escで強さを下げるか、「学ぶ」をどうぞ。
greet-streak = 今日の一問を解けば{ $count }日連続です。Esc、Tab、Enter で始まります。
numbered-level = レベル{ $count }
farewell = 対局は保存しました。続きは sanmoku resume で遊べます。
game-is-over = 対局は終わりました。{ KEY("e") }で振り返れます。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = 進める手がありません。
comma = 、
too-small = { $columns }x{ $rows }が必要です。画面を広げるか、{ KEY("q") }で終了。
line-greeting = { $range }でマスを選びます。qで終了します。
input-ended = 対局が終わる前に入力が終わりました

## Larger boards

custom-board = { $size } { $line ->
        [3] 三目
        [4] 四目
        [5] 五目
       *[other] { $line }目
    }{ $misere ->
        [1] （逆）
        [0] {""}
       *[other] { -missing }
    }
grid-rules = { $count }個並べたら勝ちです。
misere-rules = { $count }個並べたら負けです。
ultimate-rules = 小さな盤を三つ並べて取れば勝ちです。置いたマスと同じ位置の盤に、相手は置きます。その盤が決着していれば、どこにでも置けます。
sends = { $board ->
        [any] ここに置くと、相手はどの盤にも置けます。
       *[other] ここに置くと、相手は盤{ $board }に置きます。
    }
open-boards = { $count ->
        [1] 次は盤{ $boards }です。
       *[other] 次は盤{ $boards }のどれかです。
    }
ruled-board = { $rule ->
        [standard] 標準五目
        [renju] 連珠
       *[other] { -missing }
    } { $size }
foul = { $foul ->
        [overline] 長連
        [double-four] 四四
        [double-three] 三三
       *[other] { -missing }
    }
forbidden = そこは黒の禁点です（{ $foul }）
forbidden-points = 黒の禁点：{ $cells }。
first-seat = 提示側
second-seat = 選択側
swap-place = スワップ2：{ $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }が{ $colour }石を置きます（{ $total }個中{ $number }個目）。色は相手が選ぶので、互角にしましょう。
swap-choose = スワップ2：{ $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }が色を選びます。次は白番です。
swap-choice = { $choice ->
        [black] 黒
        [white] 白
        [two-more] 二個足す
       *[other] { -missing }
    }
swap-settled = 色が決まりました。あなたは{ $colour }です。
swap-settled-for-two = 提示側が{ $colour }です。
stone-placed = { $cell }に{ $colour }石。
coach-waits-for-colours = コーチは色が決まってから助言します。
nothing-to-resign = まだ対局が始まっていません。
ask-resign = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }は投了しますか？ y / n
ask-draw = { $who }が引き分けを提案しました。受けますか？ y / n
resigned = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }が投了しました。
out-of-time = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }の時間切れです。
agreed-draw = 合意による引き分けです。
time-left = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }の残り時間は{ $time }です。

## Keys

key-arrows = 矢印
key-arrow = { $direction ->
        [up] 上
        [down] 下
        [left] 左
        [right] 右
       *[other] { -missing }
    }
key-space = Space
key-other = （その他のキー）
key-click = クリック
bar-play = 置く
bar-choose = 移動
bar-scroll = スクロール
bar-step = 前後
bar-pick = 選ぶ
bar-done = 決定
bar-their-code = 相手のコード
bar-menu = メニュー
bar-command = { $command ->
        [undo] 待った
        [redo] 進む
        [tip] ヒント
        [values] 評価
        [review] 振り返り
        [answer] 答え
        [territories] 領地を出す
        [finish] 終える
        [skip] 飛ばす
        [piles] 一覧
        [next-mistake] 次の悪手
        [retry] やり直す
        [delete] 削除
        [new-game] 新規
        [help] ヘルプ
        [back] 戻る
        [quit] 終了
        [menu] ほかのゲーム
        [prompt] 入力
        [play-again] もう一局
        [start] 開始
        [continue] 続ける
        [next-task] 次へ
        [next-page] 次のページ
        [draw] 引き分け
        [toggle-keys] 番号
        [confirm] 置く
        [why] 理由
        [next-level] 次の強さ
        [resign] 投了
        [accept] はい
        [decline] いいえ
        [analyse] 検討
        [play-on] 続きを対局
        [export] 書き出し
        [copy] コピー
        [erase] 消す
        [several] まとめて
        [other-list] マーケット
        [log] 経過
        [redeal] 同じ配り
        [clear] すべて外す
        [another-run] もう一度
        [variation] 変化
        [promote] 本譜に
        [comment] コメント
        [set-up] 配置
        [solve] 解く
        [save] 保存
        [keep] 棋譜に残す
        [colour] 色
        [mover] 手番
        [done] 完了
        [clear-board] 全部消す
        [turns] ターン
       *[other] { -missing }
    }

## The menu

menu = メニュー
welcome = ハートオブクラウンは初めてですか？
guided-game = 案内つきで遊ぶ
just-play = すぐに遊ぶ
tab = { $tab ->
        [play] 遊ぶ
        [games] 棋譜
        [progress] 上達
        [settings] 設定
        [learn] 学ぶ
        [friends] 友だち
       *[other] { -missing }
    }
family = { $family ->
        [classic] 三目並べ
        [misere] 逆三目
        [four] 四目並べ
        [ultimate] 究極三目
        [gomoku] 五目並べ
        [any-size] 好きな大きさ
        [crown] ハトクラ
       *[other] { -missing }
    }
game-option = { $option ->
        [size] 盤
        [width] 横
        [height] 縦
        [line] 並べる数
        [misere] 逆ルール
        [opponent] 相手
        [level] 強さ
        [opener] 先手
        [guided] 案内
        [crown-level] 強さ
        [players] 人数
        [set] カード
        [rule] ルール
        [swap2] スワップ2
        [clock] 持ち時間
        [style] 性格
        [people] うち人間
        [seat] 席順
        [own-cards] 自分で選ぶ
        [rares] レアカード
        [chosen-hands] 初手を選ぶ
       *[other] { -missing }
    }
setting = { $setting ->
        [level] 強さ
        [marks] 印
        [keys] マスのキー
        [delay] 待ち時間
        [theme] 配色
        [lang] 言語
        [ascii] ASCII
        [motion] 動き
        [warn] 警告
        [bell] ベル
        [large-level] 大きな盤の強さ
        [gomoku-level] 五目並べの強さ
        [ultimate-level] 究極三目の強さ
       *[other] { -missing }
    }
start = はじめる
options = 詳細
gallery-status = Enterで始めます。右の矢印で設定を変えられます。
options-status = 左右の矢印で変えて、Enterで始めます。
settings-status = 左右の矢印で変えます。設定は保存されます。
menu-status = Escで対局に戻ります。
short-menu-status = Tabでページを替えます。
choice = { $choice ->
        [naive] 単純
        [easy] やさしい
        [medium] ふつう
        [hard] 手ごわい
        [master] 名人
        [um] UとM
        [xo] XとO
        [index] 0から
        [phone] 電話
        [numpad] テンキー
        [auto] 自動
        [classic] 3x3
        [misere] 逆三目
        [grid-4x4] 4x4 四目
        [grid-5x5] 5x5 四目
        [grid-6x5] 6x5 四目
        [grid-9x9] 9x9 五目
        [gomoku] 五目並べ
        [ultimate] 究極三目
        [en] English
        [ja] 日本語
        [on] あり
        [off] なし
        [user] あなた
        [machine] マシン
        [person] 二人
        [alternate] 交互
        [freestyle] 自由
        [standard] 標準
        [renju] 連珠
        [network] ネット
        [message] メッセージ
        [plain] ふつう
        [rush] 速攻
        [engine] コンボ
        [attack] 攻撃
        [mixed] いろいろ
        [by-lot] くじ
        [choose] 選ぶ…
       *[other] { -missing }
    }
theme-name = { $name ->
        [terminal] 端末の色
        [night] 夜
        [light] 白地用
        [paper] 和紙
        [colour-blind] 色覚対応
       *[other] { $name }
    }
about-level = { $choice ->
        [naive] 左上から順に置きます。
        [easy] 守りを考えません。小さな子でも勝てます。
        [medium] あと一手の列は必ず取り、必ず止めますが、両狙いは見落とします。
        [hard] めったに間違えません。
        [master] 決して負けず、罠を張ります。
       *[other] { -missing }
    }
about-level-elsewhere = { $choice ->
        [naive] 左上から順に置きます。
        [easy] 気ままに打ち、狙いを見落とします。
        [medium] 次の一手は見ますが、作戦はありません。
        [hard] 数手先まで読みます。
        [master] できる限り深く読みます。
       *[other] { -missing }
    }
about-auto = 成績に合わせて、勝率が五分になる相手を選びます。次は{ $level }。
about-rung = { $manner ->
        [careless] 見落としだらけ。子どもでも勝てます。
        [overlooks] ふつうに打ちますが、ときどき見落とします。
        [compares] いくつかの手を比べてから打ちます。
        [reads] 深く読み、めったに間違えません。
       *[other] { -missing }
    }
about-opener = { $choice ->
        [user] あなたが先に置きます。
        [machine] マシンが先に置きます。
        [alternate] 一局ごとに先手を交代します。
       *[other] { -missing }
    }
about-opponent = { $choice ->
        [machine] マシンと対局します。
        [person] 一台で二人。名前や試合は「友だち」のページにあります。
        [network] 別のコンピューターの友だちを待ち受けます。
        [message] 一手ごとに短いコードを送り合います。
       *[other] { -missing }
    }
about-board = { $choice ->
        [grid-9x9] 短めの五目並べです。
        [gomoku] 15x15で五つ並べます。一生遊べます。
        [ultimate] 九つの盤で戦います。置いたマスが相手の盤を決めます。
        [classic] 三つ並べたら勝ちです。覚えれば負けなくなります。
        [misere] 三つ並べたほうが負けです。
        [grid-4x4] 間違えなければ引き分けです。
        [grid-5x5] 四つ並べます。罠を張る余地があります。
        [grid-6x5] 先手必勝ですが、勝ち切れますか？
       *[other] { -missing }
    }
about-any-size = 20x20までの好きな盤で遊べます。
about-rule = { $choice ->
        [freestyle] 五つ以上並べたら勝ちです。
        [standard] ちょうど五つで勝ち。六つ以上では勝てません。
        [renju] 五つで勝ち。黒は三三、四四、長連が禁手です。
       *[other] { -missing }
    }
about-swap2 = 一方が石を三つ置き、もう一方が色を選びます。
about-clock = 持ち時間（分）と、一手ごとの加算（秒）です。
about-motion = 印が描かれ、そろった列が光ります。
about-warn = 手遅れになる前にコーチが狙いを知らせます。その対局は助けありになります。
about-bell = 友だちが参加したときと、長く待ったあとに打ったときに鳴ります。
about-marks = { $choice ->
        [um] あなたがU、マシンがMです。
        [xo] 先手がXです。
       *[other] { -missing }
    }
about-keys = { $choice ->
        [index] 左上から0～8です。
        [phone] 左上から1～9です。
        [numpad] テンキーと同じで、左上が7です。
       *[other] { -missing }
    }
about-pause = マシンが置くまでの時間です。
about-theme = { $name ->
        [terminal] 端末の色をそのまま使います。
        [night] 紺の地にやわらかい色です。
        [paper] 和紙の地に藍と朱です。
        [colour-blind] 赤と緑の区別に頼りません。
        [light] 白地にはっきりした色です。
       *[other] 自作の配色です。
    }
about-language = 「自動」はシステムの言語に合わせます。
about-crown-level = { $choice ->
        [easy] ボットは領地と継承権だけを買います。
        [medium] ボットはどのカードも使います。
        [hard] ボットは先を読みます。
       *[other] { -missing }
    }
about-style = { $choice ->
        [plain] ボットは強さの設定どおりに打ちます。
        [rush] 早く擁立して、継承点を急ぎます。
        [engine] 行動を買い、長いチェインを作ります。
        [attack] 攻撃カードを好んで買います。
        [mixed] コンボ、攻撃、速攻が1人ずつです。
       *[other] { -missing }
    }
about-players = あなた以外の席はボットです。
about-people = このキーボードで遊ぶ人数です。手札は幕で隠します。
about-seat = 1番の席が先手で、勝ちやすくなります。
about-set = マーケットに出る10種類です。ファーストプレイが一番簡単です。
about-own-cards = 10種類まで自分で選びます。残りはくじで決まります。
about-rares = 公式の2人用ルールでは、帝都と皇帝の冠を抜きます。
about-chosen-hands = 公式の選択ルールです。初手を自分で選び、見習い侍女の多い人が先手です。
about-guided = 短い6ターンで、遊びながらルールを覚えます。
about-skip-guide = そのまま始めます。案内はメニューから、ルールは{ KEY("?") }でいつでも見られます。
about-crown = ハートオブクラウン。カードをつなぎ、姫を擁立して戴冠を目指すデッキ構築ゲームです。
milliseconds = { $count }ミリ秒

## Help

help = ヘルプ
help-rules = 空いたマスに交互に印を置き、縦・横・斜めに三つ並べたら勝ちです。二か所を同時に狙う「両狙い」は、片方しか止められません。
help-cell = その番号のマスに置く
help-label = その名前のマスに置く
help-ultimate-digits = 置ける盤のマスを選ぶ。盤が自由なら先に盤を選ぶ
help-move = カーソルを動かす
help-click = クリックしたマスに置く
help-command = { $command ->
        [confirm] カーソルのマスに置く
        [prompt] マスの名前を入力してEnter
        [undo] 自分の手を取り消す
        [redo] 取り消した手を置き直す
        [tip] 最善手とその理由を見る
        [values] 各マスの勝ち・引き分け・負けを見る
        [review] 勝負の分かれ目を振り返る
        [new-game] 新しい対局を始める
        [toggle-keys] マスの番号や石の手数を表示する／隠す
        [quit] 終了する
        [play-again] もう一局遊ぶ
        [menu] ほかのゲーム、レッスン、保存した対局、設定
        [draw] 引き分けを提案する。勝負がつかない対局は終える
        [next-level] 一つ上の強さでもう一局
        [resign] 投了する
        [accept] はい
        [decline] いいえ
        [export] メッセージ対局用のコードを表示してコピーする
        [copy] コマンドをコピーする
       *[other] { -missing }
    }
help-review = 振り返りは勝負の分かれ目から始まり、その手が許した手順を盤上に番号で示します。?!は疑問手、?は悪手、??は大悪手、xは勝ちの見逃し、!はこの一手です。
help-step = 前後の手へ移る
help-menu = メニューには、遊ぶゲーム、レッスンとパズル、友だちとの対局、保存した対局、上達、設定のページがあります。星は助けなしの勝ちのしるしです。カレンダーの星は一度で解けた日、丸はそれ以外で解けた日です。
help-menu-move = 上下で行を選び、左右で値を変える
help-menu-click = ゲームを見る。もう一度で開く
help-menu-command = { $command ->
        [start] ゲームやレッスン、パズルを始める
        [confirm] 開く、または値を変える
        [continue] 対局を再開する
        [review] 対局を振り返る
        [delete] 途中の対局を消す
        [next-page] 次のページ
        [previous-page] 前のページ
        [back] 戻る
        [quit] 終了する
        [analyse] 対局を検討盤で開く
        [export] SGFファイルに保存する
        [clear] 選んだカードをすべて外す
        [copy] その日の結果の絵をコピーする
       *[other] { -missing }
    }
help-review-command = { $command ->
        [next-mistake] 次の悪手へ移る
        [answer] 最善手とその理由を見る
        [retry] この手の前からやり直す
        [new-game] 新しい対局を始める
        [back] 振り返りを終える
        [quit] 終了する
        [why] 必勝手順を盤上に再生する（矢印で一手ずつ）
        [keep] 振り返りを棋譜に残す
       *[other] { -missing }
    }
more = 続く
esc-goes-back = Escで戻ります。

## The coach

coach = コーチ
line = { $index ->
        [0] 上の段
        [1] 中の段
        [2] 下の段
        [3] 左の列
        [4] 中の列
        [5] 右の列
       *[other] 斜め
    }
completes-line = { $cell }に置けば{ $line }がそろって勝ちです。
blocks-line = { $cell }に置いて相手の{ $line }を止めます。
makes-fork = { $cell }に置けば{ $a }と{ $b }の両狙いになります。
stops-fork = { $cell }に置けば、相手の{ $other }での両狙いを防げます。
takes-fork-cell = { $cell }を先に取りましょう。相手に取られると両狙いになります。
forces-reply = { $cell }に置いて二つ並べれば、相手は{ $other }で受けるしかありません。
averts-fork = { $cell }に置けば相手は{ $other }で受けるしかなく、両狙いを作る余裕がありません。
centre = { $cell }は中央で、四本の線が通ります。
opposite-corner = { $cell }は相手の{ $other }の向かいの角です。
corner = { $cell }は角で、三本の線が通ります。
side = { $cell }は辺ですが、これより良い手はありません。
second-threat = 相手は{ $cell }と{ $other }の両狙いです。片方しか止められません。
block-and-fork = { $cell }は止めながら、{ $a }と{ $b }の両狙いにもなります。
safe-cells = { $cell }なら並びません。安全なマスは自分に{ $own }個、相手に{ $theirs }個残ります。
danger = { $danger ->
        [line] 気をつけて！ 相手は{ $cell }で勝てます。
        [fork] 気をつけて！ 相手は{ $cell }で両狙いにできます。
        [traps] 気をつけて！ { $count ->
            [1] 安全なマスは一つだけです。
            [2] 安全なマスは二つだけです。
            [3] 安全なマスは三つだけです。
            [4] 安全なマスは四つだけです。
           *[other] 置くと負けるマスがあります。
        }
       *[other] { -missing }
    }
maxim = { $maxim ->
        [win] すぐ勝てるなら、まず勝つ。
        [block] 相手があと一手で勝つなら、止める。
        [fork] 勝ち方を二つ同時に作る。止められるのは片方だけ。
        [opposite-corners] 向かい合う角に挟まれたら、辺に置く。
        [stop-fork] 両狙いのマスを先に取るか、二つ並べて相手に止めさせる。
        [answer-centre] 中央には角で応じる。
        [answer-corner] 角には中央で応じる。
        [answer-side] 辺には、中央で応じれば安全。
        [best-cell] 急ぐ手がなければ中央、次に角。
        [forcing-moves] 攻め続けて、相手に受けさせる。
        [look-ahead] 置く前に、相手ならどう応じるか考える。
        [count-safe-cells] 安全なマスを数える。先に尽きた方が負け。
        [mind-the-send] 置く前に、相手を送る先の盤を見る。
        [open-four] 両端の空いた四は止まらない。
        [stop-open-three] 四が打てないなら、活三はすぐ止める。
        [double-threat] 自分の二つの筋が交わる点を探す。
        [chain-of-fours] 四は受けを強いる。両狙いになるまで四を続ける。
       *[other] { -missing }
    }
remember = 覚えておこう：{ $maxim }
reason = { $cell }{ $reason ->
        [completes-line] に置けばそろって勝ちです。
        [blocks-line] に置いて相手の{ $line ->
            [5] 四
           *[other] 並び
        }を止めます。
        [open-four] に置けば{ $line ->
            [5] 達四
           *[other] 両端の空いた並び
        }になり、勝ちのマスが二つできます。
        [double-threat] に置けば両狙いになり、一手では止まりません。
        [four] に置けば{ $line ->
            [5] 四になり
           *[other] あと一つになり
        }、相手は受けるしかありません。
        [stops-open-three] に置いて相手の{ $line ->
            [5] 活三
           *[other] 両端の空いた並び
        }を止めます。
        [stops-double-threat] に置いて、そこでの相手の両狙いを防ぎます。
        [open-three] に置けば{ $line ->
            [5] 活三になり、次に達四を狙えます。
           *[other] 両端の空いた並びができ、次は止まらなくなります。
        }
        [avoids-line] なら並ばず、引き分けです。
        [loses-by-line] はそろって負けですが、ほかのマスも同じです。
        [wins-game] で三つ目の盤がそろい、勝ちです。
        [draws-game] で最後の盤が終わり、引き分けです。
        [unblockable-four] は四で、止める点が黒の禁点です。
       *[other] { -missing }
    }
short-reason = { $reason ->
        [open-four] 達四
        [double-threat] 両狙い
        [four] 四
        [open-three] 活三
        [stops-open-three] 活三を止める
        [stops-double-threat] 両狙いを防ぐ
        [loses-by-line] そろってしまう
        [wins-game] 勝ちを決める
        [draws-game] 終局
        [wins-board] 盤を取る
        [blocks-board] 盤を守る
        [frees-opponent] 相手は自由
        [quiet] {""}
        [avoids-line] {""}
        [sends-opponent] {""}
        [completes-line] そろえる
        [blocks-line] 相手を止める
        [makes-fork] 両狙い
        [stops-fork] 両狙いを防ぐ
        [forces-reply] 受けを強いる
        [centre] 中央
        [opposite-corner] 向かいの角
        [corner] 角
        [side] 辺
        [unblockable-four] 禁点に止めさせる四
       *[other] { -missing }
    }
outlook = { $value ->
        [win] ここから必ず勝てます。
        [draw] どちらも間違えなければ引き分けです。
        [loss] 相手が間違えない限り、負けです。
       *[other] { -missing }
    }
value = { $value ->
        [win] 勝ち
        [draw] 引き分け
        [loss] 負け
       *[other] { -missing }
    }
cell-result = { $value ->
        [win] 勝ち
        [draw] 引き分け
        [loss] 負け
       *[other] { -missing }
    }
in-plies = あと{ $plies }手
score = { $plies }手で{ $value ->
        [win] 勝ち
        [draw] 引き分け
        [loss] 負け
       *[other] { -missing }
    }
score-in-moves = あと{ $plies }手で{ value }
gives-chances = 勝率が約{ $count }%
estimated = 推定{ $count }%
unknown = 不明
estimated-outlook = 勝つ見込みは{ $count }%ほどです。
estimates-legend = ~はコーチの見立てた勝率です。
tenths-legend = 数字はコーチの見立てた勝率（十段階）です。
coach-is-thinking = コーチが考えています…
nothing-known = コーチが考える時間が足りませんでした。
chances-about = 勝率 約{ $count }%
cell-value = { $cell }は{ $score }です。
values-legend = そこに置いて、どちらも間違えなかったときの結果です。
signs-legend = +は勝ち、=は引き分け、-は負け。続く数字は手数です。

## The review

review-title = { $total }手中{ $number }手目
verdict = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }は{ $cell }に置{ $thrown ->
        [win] き、勝ちを逃しました。
        [draw] き、引き分けを逃しました。
        [losing] きました。勝ちを負けにする敗着です。
        [missed-win] き、その場の勝ちを見落としました。
        [missed-block] き、受けを見落としました。
        [missed-win-and-lost] きました。その場の勝ちを見落とした敗着です。
        [nothing] きました。
       *[other] { -missing }
    }
chances = { $who ->
        [user] あなたの形勢
       *[other] { $who }の形勢
    }
again-to-delete = 同じキーをもう一度押すと、この対局を削除します。
nothing-to-review = 振り返る手がまだありません。
no-mistakes = 悪手は見つかりませんでした。
no-win-to-show = ここには見せられる必勝手順がありません。
playback-title = 再生中：{ $total }手中{ $number }手目
playback-step = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }は{ $cell }{ $reason ->
        [completes-line] でそろえます。
        [wins-game] で勝ちを決めます。
        [loses-by-line] で、並べるしかありません。
        [blocks-line] で受けるしかありません。
        [second-threat] で受けますが、止まるのは片方だけです。
        [makes-fork] で両狙いです。
        [open-four] で、勝ちのマスが二つです。
        [double-threat] で両狙いです。
        [forces-reply] で受けを強います。
        [four] で受けを強います。
        [open-three] で活三を作ります。
        [wins-board] で盤を一つ取ります。
        [unblockable-four] で四。止める点は黒の禁点です。
        [block-and-fork] で止めながら、両狙いを作ります。
       *[other] に置きます。
    }

## Analysis

position-value = { $who }の番で、{ $score }です。
at-line = { $line }行目: { $error }
line-too-long = 行が{ $limit }文字を超えています
unknown-sign = 「{ $sign }」は読めません。x、o、空きマスは . と書いてください
unknown-encoding = 文字コードがUTF-8でもUTF-16でもありません。UTF-8で保存してください
cell-count = マスは{ $wanted }個のはずですが{ $count }個です。空きマスは . と書いてください
field-count = マスは{ $wanted }個のはずですが、区切られた欄が空欄を含めて{ $count }個あります
uneven-rows = 各段が{ $count }マスずつになっていません
mark-counts = xが{ $x }個、oが{ $o }個です。先手のxはoと同数か一つ多いはずです
play-after-win = { $who }が勝った後にも手が進んでいます
not-a-cell = 「{ $sign }」は手ではありません。マスは{ $range }です
move-taken = { $number }手目は置けません。{ $cell }はふさがっています
move-forbidden = { $number }手目は禁手です：{ $cell }は{ $foul }になります
move-in-wrong-board = { $number }手目は置けません。{ $cell }の盤は今は使えません
solving = { $count }秒計算中。Ctrl-Cで止まります。
solved-move = 手は{ $cell }です。
solved-in = （{ $nodes }ノード、{ $seconds }秒）
more-moves = 残りの{ $count }手は --all で表示されます。
move-too-late = { $number }手目は終局の後です

## Sentences for screen readers

describe-keys = { $range }でマスを選びます。上の段は{ $first }です。bで盤面、tでヒント、vで各マスの評価、uで待った、rで置き直し、!で投了、qで終了です。
describe-move = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }は{ $place ->
        [none] {""}
       *[other] { $place }の
    }{ $cell }に置きました。
place = { $index ->
        [0] 左上の角
        [1] 上の辺
        [2] 右上の角
        [3] 左の辺
        [4] 中央
        [5] 右の辺
        [6] 左下の角
        [7] 下の辺
        [8] 右下の角
       *[other] { -missing }
    }
describe-row = { $row ->
        [0] 上
        [1] 中
        [2] 下
       *[other] { -missing }
    }の段は、{ $cells }です。
describe-cell = { $cell }が{ $who ->
        [free] 空き
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }
describe-labels = マス（{ $range }）を入力してEnterを押します。{ $layout ->
        [ultimate] 1桁目が盤、2桁目がその中のマスです。上の段
        [stones] 下の段
       *[other] 上の段
    }は{ $first }と続きます。bで盤面、tでヒント、vで各マスの評価、uで待った、rで置き直し、!で投了、qで終了です。
describe-side = { $who ->
        [user] あなた
        [machine] マシン
       *[other] { $who }
    }のマスは{ $count ->
        [0] ありません
       *[other] { $cells }です
    }。
describe-closed-board = 盤{ $board }は{ $who ->
        [nobody] 引き分けです
        [user] あなたが取りました
        [machine] マシンが取りました
       *[other] { $who }が取りました
    }。
describe-line = { $cells }が並びました。
describe-undo = 手を戻しました。
describe-wrong-position = そのマスはふさがっています。
describe-wrong-board = その盤には今は置けません。
describe-wrong-input = そのキーは使えません。疑問符でキーの説明を聞けます。

## Stored games

unfinished = 途中の対局
history = 終わった対局
no-games = 終わった対局や途中の対局が、ここに並びます。
nothing-to-resume = 再開できる対局がありません
no-finished-games = 終わった対局はまだありません。
helped-legend = * ヒントや待ったを使用
moves-made = { $count }手
short-result = { $who ->
        [user] 勝ち
        [machine] 負け
        [nobody] 引分
       *[other] { $who }勝ち
    }
age = { $unit ->
        [now] たった今
        [minutes] { $count }分前
        [hours] { $count }時間前
        [days] { $count }日前
       *[other] { -missing }
    }

## Statistics

results-headings = 強さ, 勝ち, 引分, 負け, 対局, 補助あり, 正確さ
all-levels = 合計
by-level = 強さ別
two-people = 二人で
first-player = 先手
bars-headings = 勝ち, 引分, 負け
winning-streak = 連勝：現在{ $current }、最高{ $best }
unbeaten-streak = 負けなし：現在{ $current }、最高{ $best }
accuracy-heading = 正確さ
accuracy-caption = 左から古い順です（全{ $games }局）。
two-player-results = 二人での対局：X { $x }勝、O { $o }勝、{ $drawn }分

## Warnings about files

bad-value = { $key }に使える値: { $allowed }
unknown-key = 「{ $key }」は不明です。使える名前: { $allowed }
not-a-key = { $key }には "w" のような文字か記号、または8個までのリストを書きます
key-taken = { $key }のキーは前の行で使われています
syntax = 名前 = "値" の形で書いてください
not-rewritten = UTF-8のTOMLとして読めないため、変更を保存しませんでした
not-a-value = { $key }がテーブルか配列になっているため、変更を保存しませんでした
more-problems = ほかにも問題が{ $count }件あります
damaged = 壊れています。手を付けずに読み飛ばしました
newer = 新しい版のsanmokuのものです。手を付けずに読み飛ばしました
too-large = { $limit } KiBを超えています。手を付けずに読み飛ばしました
cannot-read = 読めません（{ $cause }）
cannot-save = 保存できません（{ $cause }）。保存せずに続けます
cannot-save-settings = 書き込めません（{ $cause }）。設定の変更は終了まで有効です
cannot-write = 書き込めません（{ $cause }）
has-changed = 開いた後に変更されています。新しいファイルに保存してください
