### The Japanese messages for playing with other people. They are model-written.

friend = 友だち
friend-results = 離れた相手と: { $won }勝 { $drawn }分 { $lost }敗。
with-friends = 離れた相手と
person = { $count }人目
card-waiting = 考え中
match = { $count }本先取
match-won = { $who }の優勝です！
match-score = { $first } { $won } - { $lost } { $second }
row = { $row ->
        [here] このキーボードで対局
        [host] ネットワークで待ち受ける
        [write] メッセージで対局を始める
        [join] 参加する／コードを開く
        [first-name] あなたの名前
        [second-name] 2人目の名前
        [match] 試合
        [warned] 警告
       *[other] { -missing }
    }
about-row = { $row ->
        [here] 二人で交互に先手を持ちます。盤は{ $board }。ほかの盤は「遊ぶ」で選べます。
        [host] 別のコンピューターの友だちを待ち、渡すコマンドを表示します。盤は{ $board }です。
        [write] 一手ごとに短いコードが出るので、チャットなどで送ります。盤は{ $board }です。
        [join] 友だちから受け取ったものを入力するか貼り付けます。
        [first-name] カードと、ネットワークの相手に表示されます。
        [second-name] このキーボードのもう一人です。
        [match] 一台で遊ぶとき、どちらかがこの数だけ勝つまで続けます。
        [warned] 選んだ一人にだけ、コーチが危険を知らせます。
       *[other] { -missing }
    }
both = 二人とも
about-name-field = 全角6文字まで。空なら名前なしです。
about-join-field = 招待は アドレス:ポート/合言葉、コードはSMで始まります。
bad-invitation = { $part ->
        [address] 招待は アドレス:ポート/合言葉 の形です
        [secret] 合言葉は20桁の数字です
       *[other] { -missing }
    }
waiting-for-guest = 友だちを待っています
give-command = このコマンドを渡してください：
needs-network = 同じネットワークか、VPN、ポート転送が必要です。コマンドを知っている人は誰でも参加できます。
calling = { $address } に接続しています...
connected = { $who }とつながりました。
status = { $status ->
        [waiting] 友だちが戻るのを待っています。
        [lost] 接続が切れました。復旧を待っています。
        [left] 友だちが退出しました。sanmoku resume で戻れます。
       *[other] { -missing }
    }
failure = { $failure ->
        [cannot-listen] 待ち受けできません（{ $cause }）
        [cannot-reach] 相手につながりません（{ $cause }）
        [wrong-secret] 合言葉が違います
        [version] 相手のプロトコルは第{ $cause }版で、こちらと合いません。古い方を更新してください
        [not-sanmoku] そのアドレスの相手はsanmokuではありません
        [replaced] 別のウィンドウが代わりに参加しました
        [illegal] 相手のプログラムがルールに反したため、接続を切りました
       *[other] { -missing }
    }
friends-move = 友だちの番です。
not-connected = まだ友だちとつながっていません。
no-coach-with-friend = コーチは対局が終わってから使えます。
finish-first = 先にこの対局を終えるか、{ KEY("!") }で投了してください。
asked = { $ask ->
        [undo] 友だちが待ったを求めています。認めますか？ y / n
        [draw] 友だちが引き分けを提案しました。受けますか？ y / n
        [rematch] 友だちが再戦を望んでいます。{ $key }で新しい対局を始めます。
       *[other] { -missing }
    }
asking = { $ask ->
        [undo] 待ったを頼んでいます。
        [draw] 引き分けを提案しています。
        [rematch] 再戦を申し込んでいます。
       *[other] { -missing }
    }
declined = 友だちに断られました。
result-unheard = 相手はまだ結果を知りません。待つか、あとで sanmoku resume で伝えてください。
network-keys = マス（{ $range }）を入力してEnter。uで待った、=で引き分けの提案、!で投了、nで再戦、bで盤面、qで終了です。
send-code = このコードを友だちに送ってください。sanmoku open コード で開けます。
how-to-copy = { $key }でコピー。マウスでも選択できます。
paste-reply = 返事が来たら、ここに貼り付けてください。
open-reply = Enterで友だちの返事を開きます。
awaited = { $awaited ->
        [user] 自分の番
        [friend] 相手の番
        [delivery] 結果未送信
        [rematch] 再戦待ち
        [next-game] 次の対局
       *[other] { -missing }
    }
awaiting-code = Enterで友だちのコードを入力、{ KEY("w") }で自分のコードを表示します。
last-move = { $who }は{ $cell }に置きました。
copied = 端末が対応していれば、コピーしました。だめなら、マウスで選択してください。
stale-code = 古いコードです。現在の局面を表示します。
own-code = これは自分のコードのようです。そうなら終了してください。ここでは相手の側になります。
own-code-as-reply = それは自分のコードです。友だちから届いたコードを貼り付けてください。
rewritten-code = このコードは過去を書き換えています。{ $count }手目から保存済みの対局と違います。元の対局も残してあります。
