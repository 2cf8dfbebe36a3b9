### The card game's Japanese messages. They are model-written, and the card texts are our own wording.
### `-missing` is defined nowhere, so that a value without words of its own fails a test.

## Cards

card-text = { $card ->
        [farming-village] 直轄地に入ると継承点が2減ります。
        [apprentice-maid] 手札では役に立ちません。セットすると2点減りますが、山札は薄くなります。
        [curse] 何の役にも立ちません。
        [imperial-capital] 出せばコインに、セットすれば継承点とキープの場所になります。
        [rampart] 防御：兵力の攻撃で捨てたり公開したりする枚数が1枚減ります。
        [contribution] 1コイン払えば、手札を1枚追放できます。
        [wishing-well] 手札を好きなだけ捨て、同じ枚数を引きます。
        [scout] 自分も含め全員の山札の一番上を公開し、捨てるか残すかを決めます。
        [post-horse] 1枚引きます。
        [trading-ship] 2枚引くか、2コインを得ます。
        [buried-treasure] サプライの一番下をめくり、ただでもらうか追放します。
        [government-contractor] このターンに買うカードは、表向きで山札の下に置けます。
        [draft-notice] 1枚につき1コインで、領地以外の捨て札を表向きで山札の上に置けます。
        [slash-and-burn-farming] 呪いを1枚もらいます。この後に出す農村は2コインになります。
        [battering-ram] 1枚引きます。相手それぞれのキープから1枚選んで捨てさせます。
        [bribery] このターンは1コイン増しで、相手の捨て札・キープ・山札の上の表向きのカードから、行動か継承権を買えます。
        [refuge] 山札の上に続く表向きのカードを手札に加えます。キープ不可。防御：手札の行動と継承権を好きなだけ表向きで山札の上に置きます。
        [magic-talisman] 手札を捨て、1枚につき1コインを得ます。呪いとして扱い、キープ不可。防御：これを表向きで山札の上に置きます。
        [infantry-battalion] 手札が5枚以上の相手は、領地を1枚捨てます。
        [library] 1枚引くか、継承権以外の捨て札を2枚まで表向きで山札の下に置きます。
        [evicted-monster] 1枚引きます。手札が5枚以上の相手は、コスト5以上を1枚捨てます。
        [city-development] 1コインで手札の農村を都市に、または2コインで都市を大都市に替えます。
        [moneylender] ターンの終わりに借金が4でき、次に得るコインから返します。
        [glamour-witch] 1枚引きます。相手は呪いが出るまで最大2枚公開し、領地と呪い以外を捨てます。それと同じカードを1枚、マーケットからもらえます。
        [shinobi] 自分の捨て札にある行動1枚の効果をまねます。
        [stargazing-witch] 先に出した行動の数より1枚多く山札を見て、好きなだけ捨て、残りを並べ直してから1枚引きます。
        [supply-unit] 1枚引きます。ターンの終わりに、出した別の行動を1枚、表向きで山札の上に戻せます。
        [adventurer] 1コイン払えば、呪い以外の手札を1枚追放し、コストが最大2高いカードをもらえます。
        [curse-witch] コスト2以上の手札を追放し、呪いの見えていない相手の山札の下に呪いを置きます。またはリンクなしで手札のこれを追放し、相手全員に呪いを配ります。
        [royal-guard] 山札の上が裏向きの相手は3枚公開します。1枚選んで上に残し、残りは捨てさせます。
        [bank] 先に出した都市・大都市・銀行の数より1多いコインを得ます。
        [imperial-estate] セットできます。直轄地ではキープの場所になり、毎ターン1回、3コインで1点を買えます。
        [alchemist] 2枚引きます。
        [gossipy-duchess] セットしたとき、相手それぞれの直轄地から宮廷侍女・議員・公爵を1枚選んで捨てさせます。
        [first-princess-lulunasaika] はじめから6点です。
        [second-princess-laolily] 擁立したとき、宮廷侍女を5枚までもらえます。
        [south-sea-princess-klam-klam] 買うカードがどれも1安くなります（最低1）。
        [scholar-princess-bergamotte] 毎ターン1回、呪い以外の手札を1枚捨てて、捨て札の行動を1枚手札に加えられます。
        [princess-general-flammaria] 擁立したとき、コスト5以下を2枚までもらえます。農村は直轄地に入りません。
        [twin-princesses-lain-and-shion] 先に擁立された姫の数より1回多く、追加ターンを得ます。続けては使えません。
        [stop] 効果もリンクもありません。チェインの練習専用です。
        [city] 出すとコインになります。直轄地ではコスト3以下の行動をキープできます。
        [large-city] 出すとコインになります。直轄地ではどの行動でもキープできます。
       *[other] 場には出せません。姫を擁立した後にセットすると継承点になります。
    }
card-brief = { $card ->
        [curse] 役立たず
        [rampart] 防御
        [contribution] 1枚追放
        [wishing-well] 引き直し
        [scout] 山札を見る
        [post-horse] 1枚引く
        [trading-ship] 2枚か+2
        [buried-treasure] 発掘
        [government-contractor] 早く届く
        [draft-notice] 呼び戻す
        [slash-and-burn-farming] 農村2倍
        [battering-ram] 1枚と破壊
        [bribery] 横取り
        [refuge] 防御
        [magic-talisman] 手札を換金
        [infantry-battalion] 領地を攻撃
        [library] 1枚引く
        [evicted-monster] 1枚と攻撃
        [city-development] 建て替え
        [moneylender] 借金4
        [glamour-witch] 1枚と魅了
        [shinobi] まねる
        [stargazing-witch] 見て引く
        [supply-unit] 1枚と再利用
        [adventurer] 交換
        [curse-witch] 呪う
        [royal-guard] 山札を攻撃
        [bank] 都市ごと+1
        [imperial-estate] 点を買える
        [alchemist] 2枚引く
        [gossipy-duchess] うわさ
       *[other] {""}
    }
card-type = { $type ->
        [princess] 姫
        [territory] 領地
        [action] 行動
        [attack] 攻撃
        [defense] 防御
        [succession] 継承権
        [calamity] 災い
        [military] 兵力
        [magic] 魔法
        [plot] 計略
        [merchant] 商人
        [maid] 侍女
       *[other] { -missing }
    }
card-cost = コスト{ $count }
card-links = リンク{ $count }
card-coins = +{ $count }コイン
card-points = { $count }点
cards-headings = カード, コスト, リンク, コイン, 継承点, タイプ

## Events

deed = { $deed ->
        [played] { $card }を出す
        [imitated] { $card }をまねる
        [kept] { $card }をキープ
        [recalled] { $card }をリコール
        [used] { $card }の能力を使う
        [bought] { $card }を購入
        [lost-to-bribe] { $card }を買収される
        [acquired] { $card }を獲得
        [backed] { $card }を擁立
        [set] { $card }をセット
        [discarded] { $card }を捨てる
        [banished] { $card }を追放
        [revealed] { $card }を公開
        [defended] { $card }で防御
        [put-on-deck] { $card }を山札の上へ
        [put-under-deck] { $card }を山札の下へ
        [took-into-hand] { $card }を手札へ
       *[other] { -missing }
    }
drew = { $count }枚引く
looked = { $count }枚見る
shuffled = シャッフル
showed-hand = 手札を公開（{ $cards }）
declared = 戴冠式を宣言！
cancelled = 20点を割り、戴冠式は中止
labelled = { $label }：{ $words }

## Refusals

illegal = { $reason ->
        [game-over] ゲームは終わりました
        [not-in-hand] { $card }は手札にありません
        [not-playable] { $card }は出せません。出せるのは行動と領地だけです
        [no-link] 空いているリンクがありません
        [main-phase-over] 購入やセットを始めた後ではできません
        [other-second-phase] 1ターンにできるのは購入・擁立・セットのどれか一つです
        [too-dear] { $price }コイン必要ですが、{ $coins }しかありません
        [not-on-sale] { $card }は売り切れです
        [no-princess] 先に6コインで姫を擁立してください
        [has-princess] 姫はもう擁立しています
        [not-succession] { $card }は継承権ではありません
        [not-keepable] { $card }はキープできません
        [no-room] { $card }以上のコストの空いた領地が直轄地にありません
        [ability-spent] { $card }の能力は今は使えません
        [not-offered] それは選べません
       *[other] { -missing }
    }

## Chains

open-link = 空きリンク
opponent = 相手
chose = { $who ->
        [bot] ボットの選択：{ $choices }
        [user] 選択：{ $choices }
       *[other] { -missing }
    }
choice-word = { $choice ->
        [draw] 引く
        [coins] コイン
        [none] なし
       *[other] { -missing }
    }
chain-totals = コイン{ $coins }、空きリンク{ $links }。
not-played = 出せず：{ $card }（{ $why }）
adds-nothing = コインは増えません
pile-line = { $pile ->
        [hand] 手札
        [deck] 山札
        [contents] 山札（順不同）
        [face-up] 山札の表向き
        [domain] 直轄地
        [kept] キープ
        [discard] 捨て札
       *[other] { -missing }
    }：{ $cards }
empty = なし

## Simulations

simulated = { $games }ゲーム（引き分け{ $ties }、{ $limit }巡で打ち切り{ $unfinished }）
rates-headings = { $by ->
        [bot] ボット
        [seat] 席
        [princess] 姫
       *[other] { -missing }
    }, 勝ち, ゲーム, 勝率, 95%区間
lengths-heading = 終了までの巡数ごとのゲーム数

## The table

title = ハートオブクラウン
own-set = 自分のセット
short-title = ハトクラ
round = { $count }巡目
rounds = { $count }巡
seat = { $kind ->
        [you] あなた
        [person] プレイヤー{ $count }
        [bot] ボット{ $count }
        [rush] 速攻{ $count }
        [engine] コンボ{ $count }
        [attack] 攻撃{ $count }
       *[other] { -missing }
    }
whose = { $person ->
        [you] あなたの
       *[other] { $who }の
    }
turn-of = { $person ->
        [you] あなたの番
       *[other] { $who }の番
    }
extra-turn-of = { $person ->
        [you] あなたの追加ターン
       *[other] { $who }の追加ターン
    }
chain-of = { $person ->
        [you] あなたの場
       *[other] { $who }の場
    }
stocked = { $card }が入荷
purse = コイン{ $coins }  リンク{ $links }{ $debt ->
        [0] {""}
       *[other] {"  "}借金{ $debt }
    }
coins = { $count }コイン
situation = 継承点（{ $points }）。手札：{ $hand }。{ $purse }。
hand = { $person ->
        [you] あなたの手札
       *[other] { $who }の手札
    }
pile-sizes = 山札{ $deck }   捨て札{ $discard }
market = マーケット
supply = サプライ{ $count }
market-columns = コスト 残
left = 残り{ $count }
princesses = 姫
your-choice = 選んでください
log = 経過
recap = 前の番からの動き
did-nothing = 何もせず
and-then = { $first }、{ $next }
guide = 案内
tip = ヒント
your-turn = ターンの流れ
back-a-princess = 姫を擁立する
about-princesses = 1ゲームに一度、6コインで直轄地を作ります。点になるのは直轄地のカードだけで、20点で戴冠式です。
princesses-in-brief = 直轄地を作り、得点できるようにします。
about-turn = リンクが空いている間はカードを出せます。その後、購入・擁立・セットのどれか一つを行います。
founding = 直轄地へ移る領地：{ $cards }。これでターンは終わります。
verb = { $answer ->
        [play] 出す
        [keep] キープ
        [recall] リコール
        [use] 能力
        [set] セット
       *[other] { -missing }
    }
coronation = { $person ->
        [you] 戴冠式を宣言しました！　先にボットが20点に届かなければ勝ちです。
       *[other] { $who }が戴冠式を宣言！　次の番で20点に届かないと負けです。
    }
ceremony = { $princess }のもとへ、冠が運ばれます。
contested = 戴冠式が重なりました！　延長戦になり、先に30点で勝ちです。
overtime-begins = 延長戦！
overtime = 延長戦！　先に30点に届いた人の勝ちです。
overtime-without-you = 延長戦です。あなたは脱落し、先に30点に届いたボットが勝ちます。
out = 脱落
no-princess = 姫なし
twin-turns = +{ $count }ターン
next-step = { $step ->
        [play] 文字キーでカードを出します。{ KEY("p") }で領地をすべて出します。
        [set] 継承権をセットして得点するか、購入します。
        [buy] カードのキーで購入するか、{ KEY("f") }でターンを終えます。
        [back] { $key }で姫を擁立するか、購入できます。
        [done] Enterか{ KEY("f") }でターンを終えます。
        [play-one] キーでカードを出します。
       *[other] { -missing }
    }
choose-at-left = 答えを選んでください。
choose-princess = 6コインで姫を擁立します。Escで戻ります。
thinking = 考えています…
waiting = 相手を待っています。
curtain = { $who }がキーボードを取って、Enterを押してください。
hidden-hand = 手札は伏せてあります。
bot-plays = { $who }の番です。
bot-is-playing = まだあなたの番ではありません。{ KEY("s") }で飛ばせます。
no-territories = 今出せる領地はありません。
ten-kinds-at-most = もう10種類あります。先に1つ外してください。
kinds-chosen = 10種類中{ $count }種類。残りはくじです。Enterで選び、Escで戻ります。
follow-the-guide = 今は案内のとおりに進めてください。
back-to-guide = { KEY("t") }で案内に戻ります。
cannot-undo-further = 伏せられたカードを最後に見た時点より前には戻れません。
caution = { $caution ->
        [can-play] まだ{ $card }を出せます。
        [can-set] まだ{ $card }をセットできます。
        [can-buy] コインがあるのに何も買っていません。
        [wants-territories] { $card }は手札の領地に使います。
        [strands-territory] { $card }を出すと、領地を残してチェインが終わります。
        [forfeits-buying] セットすると購入できず、コインは無駄になります。
        [moves-villages] 農村{ $count }枚が直轄地へ移り、-{ $points }点になります。
        [needs-coins] { $card }にはコインと手札の領地が要ります。
       *[other] { -missing }
    }続けるならもう一度。
line-keys = 番号で答えてください。pで領地を出す、fで終える、tでヒント、uで待った、oで一覧、?でルール、qで終了です。
more-line-keys = ほかに、mでまとめてセットや獲得、gでこれまでの経過、番号の前に?を付けるとそのカードの説明です。

## Questions and answers

question = { $question ->
        [trade] 交易船：カードとコインのどちらにしますか？
        [contribute] 1コイン払って手札を1枚追放しますか？
        [wish] 手札を捨てますか？　捨てた数だけ引きます（今{ $count }枚）。
        [draft] 1コイン払って捨て札を山札の上に置きますか？
        [pawn] 手札を捨てて1コインを得ますか？
        [shelve] { $count ->
            [0] 1枚引きますか、捨て札を山札の下に置きますか？
           *[other] もう1枚、山札の下に置きますか？
        }
        [develop] 農村を1コインで、または都市を2コインで建て替えますか？
        [imitate] シノビは捨て札のどの行動をまねますか？
        [venture] 1コイン払って1枚追放し、コストが最大2高いカードをもらいますか？
        [discover] コスト{ $count }以下のカードをもらいます。
        [gaze-discard] 山札の上は{ $card }です。捨てますか？
        [gaze-return] { $count ->
            [0] どれを一番上にしますか？　それを引きます。
           *[other] その下はどれにしますか？
        }
        [treasure] { $card }が出ました。もらいますか、追放しますか？
        [deliver] { $card }を山札の下に置いて、早く引けるようにしますか？
        [resupply] 出した行動を山札の上に戻しますか？
        [scout] { $whose }山札の一番上を捨てますか？
        [ram] { $who }のどのキープを捨てさせますか？
        [charm] 今捨てさせたのと同じカードをもらいますか？
        [sacrifice] 呪いをかけるため、手札を1枚追放します。
        [guard] { $whose }山札の上にどれを残しますか？　残りは捨て札です。
        [gossip] { $whose }直轄地からどれを捨てさせますか？
        [maids] 宮廷侍女をもらいますか？（あと{ $count }枚まで）
        [recruit] コスト5以下のカードをもらいますか？（あと{ $count }枚まで）
        [study] 捨て札の行動を取るため、手札を1枚捨てます。
        [fetch] 捨て札のどの行動を手札に加えますか？
        [defend] { $who }が{ $card }で攻撃します。防御しますか？
        [shelter] 手札を山札の上に置きますか？
        [surrender] { $whose }歩兵大隊です。領地を1枚捨ててください。
        [flee] { $whose }追い立てられた魔獣です。コスト5以上を1枚捨ててください。
        [turn] どうしますか？
        [opening-hand] 初手を選びます。農村の代わりに見習い侍女を持ちますか？　侍女の多い人が先手です。
       *[other] { -missing }
    }
answer = { $answer ->
        [play] { $card }を出す
        [keep] { $card }をキープ
        [recall] { $card }をリコール
        [use] { $card }の能力を使う
        [buy] { $card }を{ $price }で購入
        [bribe] { $whose }{ $place ->
            [0] 捨て札
            [1] 山札
            [2] キープ
           *[other] { -missing }
        }の{ $card }を{ $price }で購入
        [back] { $card }を擁立
        [set] { $card }をセット
        [pick] { $card }を選ぶ
        [draw] { $question ->
            [trade] 2枚引く
           *[other] 1枚引く
        }
        [coins] 2コインを得る
        [done] { $question ->
            [turn] ターンを終える
            [treasure] 追放する
            [deliver] 捨て札に置く
            [scout] そのまま残す
            [defend] もう防御しない
            [wish] ここまでにして引く
            [opening-hand] 侍女は取らず、農村を残す
           *[other] 選ばずに終える
        }
       *[other] { -missing }
    }
batch = { $batch ->
        [territories] 領地を出す
        [points] すべてセット（{ $count }点）
        [exactly] { $cards }を取る
        [copies] { $cards }を選ぶ
        [dead-cards] 使えない札すべて
       *[other] { -missing }
    }
advice = { $answer }：{ $reason ->
        [forks] チェインが分岐し、続けて出せる枚数が増えます。
        [free-coins] リンクを減らさずにコインが増えます。{ KEY("p") }で領地をすべて出せます。
        [free-effect] リンクを減らさずに効果を使えます。
        [spare-link] 枝は終わりますが、リンクに余裕があります。
        [ends-chain] チェインは終わりますが、先に出すべきカードはもうありません。
        [saves-for-later] 今は無駄になるので、後のターンに取っておきます。
        [can-be-played] 今なら出せますし、出さなければまたキープできます。
        [ability] この能力はリンクを使いません。
        [too-late] ただし間に合いません。相手は20点に達していて、このターンでは追いつけません。
        [income] 手札の平均が{ $before }コインから{ $after }コインになります。
        [points-to-set] 目標まであと{ $total }点で、これからセットできる点が計{ $count }点になります。{ $text }
        [starts-scoring] 得点には直轄地が必要です。{ $count }点から始まり、領地{ $total }枚がデッキから抜けます。{ $text }
        [scores] { $count }点になり、デッキも軽くなります。
        [reaches-goal] 手札の継承点で目標に届きます。
        [thins] デッキから抜けて、手札の平均が{ $before }コインから{ $after }コインになります。
        [nothing-left] 買えるものも得点できるものもありません。
        [would-clog] 今取れるカードは、良いカードを薄めるだけです。
        [defends] 見せるだけで、攻撃を弱められます。
        [no-useful-defense] これ以上防御しても、この攻撃の結果は変わりません。
        [shelters] そこなら安全で、また引けます。
        [draws-to-play] リンクが空いているので、引いたカードを出せます。
        [draws-for-points] 引いたカードはセットやキープに使えます。
        [coins-now] 引くのは運次第ですが、コインは確実です。
        [gives-up-least] 手放しても一番困らないカードです。
        [trades-up] 弱いカードが抜け、良いカードが入ります。
        [sees-sooner] 次のシャッフルより前に引けます。
        [skips-draw] 引いても無駄になるカードです。
        [hurts-rival] この中では、これを失わせるのが一番です。
        [leaves-rival-little] 相手は弱いカードを引くことになります。
        [not-worth-it] これ以上使っても、勝率は上がりません。
        [goes-first] 悪い初手ほど先手になり、次の手札も良くなります。
        [richer-start] これ以上侍女を持つと都市を買えません。
        [coins-first] リンクを減らさずにコインが増えます。{ $card }のために1枚は残すので、1枚ずつ出します。
        [adds-forks] リンクが2本開きます。今はチェインを止めるカードが{ $count }枚、分岐するカードが{ $total }枚です。{ $text }
        [adds-draws] カードを引けます。あなたのカードは5枚で平均{ $before }コインです。{ $text }
        [adds-coins] 手札の平均が{ $before }コインから{ $after }コインになります。{ $text }
        [adds-thinning] { $total }枚中{ $count }枚が農村、見習い侍女、呪いです。弱いカードをデッキから除けます。{ $text }
        [adds-sifting] { $total }枚中{ $count }枚が農村、見習い侍女、呪いです。それを手札から流せます。{ $text }
        [adds-attack] 攻撃できます。相手の防御カードは{ $count }枚です。{ $text }
        [adds-defense] 防御できます。相手の攻撃カードは{ $count }枚です。{ $text }
        [adds-effect] 今は{ $total }枚中{ $count }枚です。{ $text }
        [spoils-rivals-draw] 相手には農村より役に立つカードで、これで引けなくなります。
        [sells-card] 1コインになり、捨て札に行くだけです。
       *[other] { -missing }
    }
chance = 勝率の見込みは約{ $count }%、「{ $other }」なら{ $rival }%です。
equal-chance = 勝率の見込みは約{ $count }%で、「{ $other }」でも同じです。

## The end

won-by = { $person ->
        [you] あなたの勝ちです。
       *[other] { $who }の勝ちです。
    }
long-live = { $princess }、万歳！
deck-of = { $count }枚：{ $cards }
after-game = { KEY("e") }で振り返り、{ KEY("r") }で同じ配り、{ KEY("n") }で新しいゲームです。
no-replay = このゲームは振り返りも配り直しもできません。
replay = リプレイ
replay-turn = { $count }／{ $turns }ターン目。左右で移ります。
help-replay = 1ターン戻る・進む。HomeとEndで最初と最後へ
ended-by = { $rounds }巡目、{ $by ->
        [coronation] 戴冠式で決着しました
        [overtime] 延長戦で決着しました
        [judgement] 継承権が尽き、判定になりました
       *[other] { -missing }
    }。
points-by-round = 巡ごとの継承点
results-headings = 強さ, 勝ち, 引分, 負け, 対局, 補助あり, 最短の勝ち

## The review, the drills, and the pages

seed = シード { $seed }
daily-game = { $date }のゲーム
review = 振り返り
reviewing = あなたの選択を調べています…
your-chances = 各ターン後の勝率の見込み
account = { $part ->
        [start] 配った時
        [choices] あなたの選択
        [luck] あなたの引き
        [others] 相手のターン
        [end] 終了時
       *[other] { -missing }
    }
costliest = 損の大きかった選択
no-costly-choice = 大きく損をした選択はありません。
you-chose = { $round }巡目の選択は「{ $chose }」でした。勝率の見込みが{ $before }%から{ $after }%に下がりました。
better-choice = より良いのは、{ $advice }
what-you-had = この時は{ $points }点、{ $coins }でした。手札：{ $hand }。
review-status = Enterでこの選択の前から再開、{ KEY("t") }でそのターンを表示します。
review-keys = 番号でその選択の前から再開します。tで1ターンずつ、rで同じ配り、eで戻ります。
help-review = 選択は、その時に分かっていたことだけから、「手ごわい」ボットと同じ方法で判定します。引きは、来たカードが期待よりどれだけ良かったかです。どれもゲーム全体の合計なので、100%を超えることもあります。勝率は強い者同士の場合の見込みです。
no-game-to-review = 配りの記録がある、該当のカードゲームはありません
card-study = { $study ->
        [guided] ガイド付きゲーム
        [lesson] 圧縮と擁立
        [chains] チェインの問題
        [daily] 今日のゲーム
       *[other] { -missing }
    }
about-card-study = { $study ->
        [guided] 短い6ターンを遊びながら、ルールをひと通り覚えます。
        [lesson] 強い人がわざとマイナス点になる理由と、姫を擁立する時機を学びます。
        [chains] 手札からできるだけ多くのコインを出します。順番がすべてです。解くほど手札が増えます。
        [daily] みんなが同じマーケット、同じ配り、同じ相手で遊び、結果を共有できます。
       *[other] { -missing }
    }
chain-goal = この手札で{ $count }コインを出しましょう。
chain-number = { $count }問目
chain-deck = 山札は見習い侍女だけです。
chain-solved = { $count }コイン！これ以上は出せません。
chain-missed = ここからは届きません。{ KEY("u") }で1枚戻し、{ KEY("n") }で最初からです。
chain-tip = 「{ $answer }」です。
help-chains = コインが一番多くなる順にカードを出します。出すには空いたリンクが要ります。目標に届くことと、それ以上は出ないことは、探索で証明済みです。
help-drill-command = { $command ->
        [confirm] カーソルのカードを選ぶ
        [finish] ターンや選択を終える
        [undo] 1枚戻す
        [retry] この手札を最初からやり直す
        [tip] 次に出すカードを示す
        [other-list] 手札とマーケットを行き来する
        [skip] 次へ飛ばす
        [next-task] 次へ進む
        [back] 戻る
        [quit] 終了
       *[other] { -missing }
    }
drill-keys = 番号で答えてください。sで飛ばし、qで終了です。問題ではuで待った、nで最初から、tでヒントです。
drill-goes-on = Enterで次へ進みます。
step-number = { $count }／{ $total }
step-task = { $step ->
        [too-dear] 3枚しかない都市で6コイン出ました。擁立すると、出した領地3枚がデッキから抜けます。擁立しますか、買いますか。
        [in-time] 今度の6コインは農村が中心です。擁立すると都市1枚と農村2枚が移り、-4点です。擁立しますか、買いますか。
        [thinning] 今は-4点で、手札に見習い侍女3枚、2コインです。侍女を1枚セットするごとに-2点です。どうしますか。
        [enough] 今は15点で、デッキに公爵が1枚、手札に見習い侍女が2枚です。これもセットしますか。
       *[other] { -missing }
    }
step-wrong = { $step ->
        [too-dear] 最善ではありません。擁立するとデッキは農村だけになります。今必要なのはコインです。
        [in-time] 最善ではありません。農村2枚が抜けるのは得で、クラムクラムならどのカードも安く買えます。
        [thinning] 違います。2コインではほとんど買えず、この侍女はまた手札に来ます。
        [enough] 今は違います。公爵をセットした後の点を、侍女がある場合とない場合で数えましょう。
       *[other] { -missing }
    }
step-moral = { $step ->
        [too-dear] 正解です。擁立すると一番良い3枚を失います。擁立は、弱い領地で払える時にします。
        [in-time] 正解です。農村で-4点ですが、デッキから永久に抜け、姫も先に選べます。
        [thinning] 正解です。3枚で-10点になりますが、残りは全部コインになり、公爵が早く買えます。-10点の「手ごわい」ボットは、負けているのではありません。
        [enough] 正解です。公爵で21点ですが、侍女を1枚置くと19点です。圧縮が得なのは、残りのターンが多いうちだけです。
       *[other] { -missing }
    }
outcome = { $question ->
        [contribute] 1で追放
        [wish] 1枚引く
        [pawn] +1コイン
        [develop] { $card }
        [venture] { $count }以下と交換
        [sacrifice] 呪いを配る
        [study] 行動を回収
        [defend] 防御する
        [shelter] 山札へ
        [surrender] 捨て札へ
        [flee] 捨て札へ
       *[other] { -missing }
    }
lost-from-domain = 直轄地の{ $card }を失った
because-of = { $whose }{ $card }
coins-each = 各+{ $count }
owns = 直轄地以外の持ち札：{ $cards }
own-pile-headings = カード, 枚数, 手札, 山札, 捨て札, 場, 直轄地
pile-headings = カード, 枚数, 手札か山札, 捨て札, 場, 直轄地
market-headings = カード, コスト, 残り
choose-card = キーでカードを選んでください。

## The guided game

lesson = { $topic ->
        [first-card] ようこそ！　デッキを育てて姫を擁立し、20点で戴冠させるゲームです。領地はコインを生みます。Enterで農村を出しましょう。
        [links] コインが1増え、場にはリンクが空いています。リンク1本につき1枚続けて出せます。{ KEY("p") }で領地を全部出しましょう。
        [buying] 3コインです。Enterで、2コインを生む都市を買いましょう。捨て札に入り、やがて手札に来ます。
        [finishing] 最初のデッキは農村7枚と、何もしない見習い侍女3枚です。今回だけは良いカードも仕込んであります。{ KEY("f") }でターンを終え、5枚引きましょう。
        [fork] 行動カードもリンクを使います。早馬はリンクが2本で、チェインが分岐します。Enterで出しましょう。
        [dead-end] リンクが2本空きました。交易船はリンクがなく、枝を終わらせます。もう1本あるので、出しましょう。
        [choice] 効果を選ぶカードもあります。コインを選びましょう。
        [other-branch] その枝は終わりましたが、もう1本は空いています。{ KEY("p") }でそちらに領地を出しましょう。
        [buying-better] 6コインです。3コインを生む大都市を買いましょう。
        [finish] { KEY("f") }でターンを終えましょう。
        [gathering] 良い手札です。いよいよ姫の出番。{ KEY("p") }で、擁立に必要な6コインを集めましょう。
        [backing] 擁立は購入の代わりに行い、出した領地の高い順に3枚が直轄地へ移ります。6点のルルナサイカを擁立しましょう。
        [keeping] 直轄地の領地には、行動を1枚ずつキープできます。錬金術師をキープしましょう。
        [setting] 継承権は買っただけでは点にならず、直轄地にセットして初めて得点です。セットも購入の代わりです。議員をセットしましょう。
        [setting-more] 手札にあるだけセットできます。{ KEY("m") }で残りをセットしましょう。
        [recalling] 16点ですが、手札に継承権がありません。錬金術師をリコールしましょう。
        [drawing] 出しましょう。引いたカードはすぐに使えます。
        [crowning] 公爵です！　セットして20点を超えましょう。
        [waiting] 戴冠式の宣言です。ほかの人は1ターンのうちに20点を目指します。{ KEY("f") }で見届けましょう。
        [defending] 攻撃です！　このままでは領地を1枚捨てさせられます。Enterで城壁を見せれば防げて、城壁は手札に残ります。
        [attacking] 今度はこちらの番です。歩兵大隊を出しましょう。防御のないボットは領地を1枚捨てます。
        [overtime] ボットも20点に届いたので延長戦です。先に30点に届けばその場で勝ちです。{ KEY("m") }で継承権をすべてセットしましょう。
       *[other] { -missing }
    }
guide-done = ルールはこれで全部です。本番ではカードをすべて自分で買います。まず都市、次に公爵です。{ KEY("n") }で始め、迷ったら{ KEY("t") }でヒントを見ましょう。

## Help and piles

help-label = マーケットのそのカードを買う。{ $key }で姫の一覧
help-hand = 手札のそのカードを出す・セットする。質問への答えにも
help-click = カードを見る。もう一度クリックで選ぶ
bar-buy = 購入
bar-turns = ターン
help-move = カードを移って説明を読む
help-command = { $command ->
        [confirm] カーソルの行を選ぶ
        [territories] 領地をすべて出す
        [finish] ターンや選択を終える
        [skip] 自分の番まで飛ばす
        [undo] 伏せ札を最後に見た時点まで戻す
        [tip] ヒントを見る
        [piles] 捨て札、自分の山札、このゲームの10種類を見る
        [new-game] 新しいゲームを始める
        [menu] 強さ、人数、カード、案内つきゲームなど
        [help] このページ。下にルールとカードがあります
        [quit] 保存して終了する
        [several] 継承権をすべてセット。まとめて取るときにも
        [other-list] 手札とマーケットを行き来する
        [log] これまでの経過をすべて読む
        [redeal] 同じ配りでもう一度
        [review] 勝敗の分かれ目を振り返る
        [back] 戻る
        [play-again] 新しいゲームを始める
        [turns] 1ターンずつ見る
        [retry] 前からやり直す
        [copy] 今日の結果をコピーする
       *[other] { -missing }
    }
rules =
    = 目的
    デッキを育て、姫を擁立し、その直轄地に継承点を20点集めます。
    = まずカードを出す
    領地はコインを生み、行動には効果があります。1枚目は自由に出せます。その後はカードのリンクの数だけ続けられ、1本ならつながり、2本なら分岐し、0本ならその枝は終わります。
    = 次にどれか一つ
    購入：コインの範囲でマーケットから何枚でも買い、捨て札に置きます。
    擁立：1ゲームに一度、6コインで姫を選びます。出した領地の高い順に3枚が直轄地へ移ります。農村は-2点です。
    セット：手札の継承権を直轄地に置いて得点します。姫が必要ですが、コインは要りません。
    = 最後に片付け
    手札と場を捨て、残ったコインは消え、5枚引きます。山札が足りなくなったら捨て札をシャッフルします。
    = キープ
    直轄地の領地には、そのコスト以下の行動を1枚ずつ置いておき、後のターンにリコールできます。どちらもリンクは使いません。
    = 攻撃
    攻撃されたら、手札やキープの防御カードを見せられます。追放されたカードはゲームから除かれます。
    = 勝敗
    20点で戴冠式を宣言し、次の自分の番が来れば勝ちです。それまでにほかの人も20点に届くと、残りの人は脱落し、先に30点に届いた人が勝ちます。公爵・議員・宮廷侍女が尽きたら、点の高い人の勝ちです。
cards-in-play = このゲームのカード
other-cards = その他のカード
piles = 一覧
player-heading = { $who }：{ $points }点、手札{ $hand }枚、山札{ $deck }枚
debt = 借金：{ $count }
extra-turns-left = 残りの追加ターン：{ $count }
market-pile = { $card }（コスト{ $cost }、残り{ $count }）
curses-left = 呪いの残り：{ $count }
kinds = このゲームの10種類：{ $cards }。サプライの残り：{ $count }枚。
