### The card game's Japanese messages. They are model-written, and the card texts are our own wording.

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
        [adventurer] 1コイン払えば、呪い以外の手札を1枚追放し、2高いコストまでのカードをもらえます。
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
       *[maid] 侍女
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
       *[took-into-hand] { $card }を手札へ
    }
drew = { $count }枚引く
looked = { $count }枚見る
shuffled = シャッフル
showed-hand = 手札を公開（{ $cards }）
declared = 戴冠式を宣言！
cancelled = 20点を割り、戴冠式は中止
by-someone = { $who }：{ $what }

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
       *[not-offered] それは選べません
    }

## Chains

open-link = 空きリンク
opponent = 相手
chose = { $who ->
        [bot] ボットの選択：{ $choices }
       *[user] 選択：{ $choices }
    }
choice-word = { $choice ->
        [draw] 引く
        [coins] コイン
       *[none] なし
    }
chain-totals = コイン{ $coins }、空きリンク{ $links }。
not-played = 出せず：{ $card }（{ $why }）
adds-nothing = コインは増えません
pile-line = { $pile ->
        [hand] 手札
        [deck] 山札
       *[discard] 捨て札
    }：{ $cards }
empty = なし

## Simulations

simulated = { $games }ゲーム（引き分け{ $ties }、{ $limit }巡で打ち切り{ $unfinished }）
rates-headings = { $by ->
        [bot] ボット
        [seat] 席
       *[princess] 姫
    }, 勝ち, ゲーム, 勝率, 95%区間
lengths-heading = 終了までの巡数ごとのゲーム数
