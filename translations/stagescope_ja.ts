<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>Notes of less weight: %1; --json lists them.</source>
        <translation>重要度の低い注記がほかに %1 件あります。--json で一覧できます。</translation>
    </message>
    <message>
        <source>The network compiles.</source>
        <translation>ネットワークはコンパイルできます。</translation>
    </message>
    <message>
        <source>The network does not compile.</source>
        <translation>ネットワークはコンパイルできません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>%1 s  %2</source>
        <translation>%1 秒  %2</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>no temperature</source>
        <translation>温度情報なし</translation>
    </message>
    <message>
        <source>%1, so it slows itself down</source>
        <translation>%1 (そのため速度を落としています)</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of %4 MiB in use, %5</source>
        <translation>%1 (%2): %4 MiB 中 %3 MiB を使用中、%5</translation>
    </message>
    <message>
        <source>No stick was found. To try without one: stagescope-virtual-stick -- COMMAND</source>
        <translation>スティックが見つかりません。スティックなしで試すには: stagescope-virtual-stick -- COMMAND</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON を出力します。</translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation>このパスの後で停止します。</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it must be MYRIAD.</source>
        <translation>Intel の compile_tool と同じ。MYRIAD に限ります。</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it has no effect.</source>
        <translation>Intel の compile_tool と同じ。効果はありません。</translation>
    </message>
    <message>
        <source>List the passes, and what each did.</source>
        <translation>パスと、それぞれが行った処理を一覧します。</translation>
    </message>
    <message>
        <source>Print the graph after a pass.</source>
        <translation>パスの後のグラフを出力します。</translation>
    </message>
    <message>
        <source>The default is text.</source>
        <translation>既定は text です。</translation>
    </message>
    <message>
        <source>List what does not compile, would be wrong, or is slow.</source>
        <translation>コンパイルできない箇所、誤る箇所、遅い箇所を一覧します。</translation>
    </message>
    <message>
        <source>Write the result as one HTML page too.</source>
        <translation>結果を 1 枚の HTML ページにも書き出します。</translation>
    </message>
    <message>
        <source>Cut some layers out, with their real inputs, as a small IR.</source>
        <translation>一部のレイヤーを実際の入力とともに小さな IR として切り出します。</translation>
    </message>
    <message>
        <source>The first layer; repeatable. --output names the last.</source>
        <translation>最初のレイヤー (複数可)。最後は --output で指定します。</translation>
    </message>
    <message>
        <source>The IR. Its weights (.bin) and inputs (.npz) go beside it.</source>
        <translation>IR。重み (.bin) と入力 (.npz) は同じ場所に置かれます。</translation>
    </message>
    <message>
        <source>Run the network, and save its outputs.</source>
        <translation>ネットワークを実行し、出力を保存します。</translation>
    </message>
    <message>
        <source>Save every layer&apos;s output too.</source>
        <translation>各レイヤーの出力も保存します。</translation>
    </message>
    <message>
        <source>Run this many inferences, for timing.</source>
        <translation>計時のため、この回数だけ推論します。</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>結果の保存先。</translation>
    </message>
    <message>
        <source>CMX slices beyond one for each SHAVE.</source>
        <translation>SHAVE ごとの 1 個に加える CMX スライス数。</translation>
    </message>
    <message>
        <source>List the sticks, and what is wrong with them.</source>
        <translation>スティックとその問題を一覧します。</translation>
    </message>
    <message>
        <source>Boot a stick, and show the steps, its memory and its temperature.</source>
        <translation>スティックを起動し、手順、メモリ、温度を表示します。</translation>
    </message>
    <message>
        <source>First reset this stick, which was left booted.</source>
        <translation>起動したままのこのスティックを先にリセットします。</translation>
    </message>
    <message>
        <source>Usage: stagescope-cli COMMAND FILE [OPTIONS]</source>
        <translation>使い方: stagescope-cli COMMAND FILE [OPTIONS]</translation>
    </message>
    <message>
        <source>The command.</source>
        <translation>コマンド。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>FILE, as Intel&apos;s compile_tool takes it.</source>
        <translation>FILE (Intel の compile_tool の指定方法)。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注記: %1</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>ステージ数</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>data touched</source>
        <translation>対象データ</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限</translation>
    </message>
    <message>
        <source>--rescale measures ranges on random values in 0..1, since no --input was given.</source>
        <translation>--input の指定がないため、--rescale は 0..1 の乱数で範囲を測定します。</translation>
    </message>
    <message>
        <source>The simulator&apos;s error at output %1: %2 before rescaling, %3 after.</source>
        <translation>出力 %1 でのシミュレーターの誤差: 再スケール前 %2、後 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the median of %n inference(s) is %2 ms on this computer&apos;s clock</source>
        <translation>
            <numerusform>%1: このコンピューターの時計で、推論 %n 回の中央値は %2 ms です</numerusform>
        </translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>hardware stages</source>
        <translation>ハードウェアステージ</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>スピル</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>CMX KiB</source>
        <translation>CMX KiB</translation>
    </message>
    <message>
        <source>DDR KiB</source>
        <translation>DDR KiB</translation>
    </message>
    <message>
        <source>More stages that differ there: %1; --json lists them.</source>
        <translation>そこで異なるステージがほかに %1 個あります。--json で一覧できます。</translation>
    </message>
    <message>
        <source>Stamp the blob with the release, 2021.4, as Luxonis does for DepthAI.</source>
        <translation>Luxonis が DepthAI 向けに行うように、blob にリリース 2021.4 を刻印します。</translation>
    </message>
    <message>
        <source>Find the first pass and stage in which FILE and OTHER differ.</source>
        <translation>FILE と OTHER が最初に異なるパスとステージを探します。</translation>
    </message>
    <message>
        <source>More OPTIONS, in quotes, for the second side only.</source>
        <translation>2 つ目にだけ適用する OPTIONS (引用符で囲みます)。</translation>
    </message>
    <message>
        <source>The second side; by default FILE again.</source>
        <translation>2 つ目。既定は同じ FILE です。</translation>
    </message>
    <message numerus="yes">
        <source>With --all, compare prints all %n stage(s), and every picture and note.</source>
        <translation>
            <numerusform>--all を付けると、compare は全 %n ステージと、すべての画像と注記を表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>blob は書き込まれませんでした。</translation>
    </message>
    <message>
        <source>Do not check the blob against the network before it is written.</source>
        <translation>書き込む前に blob をネットワークと照合しません。</translation>
    </message>
    <message>
        <source>Say whether the blob does what the FP32 network does, and if not, why.</source>
        <translation>blob が FP32 のネットワークと同じ動作をするかと、しない場合はその理由を示します。</translation>
    </message>
    <message>
        <source>Print every stage, picture and note.</source>
        <translation>すべてのステージ、画像、注記を表示します。</translation>
    </message>
    <message>
        <source>Predict FPS and latency, and say where the time goes.</source>
        <translation>FPS とレイテンシーを予測し、時間の内訳を示します。</translation>
    </message>
    <message>
        <source>List every layer, not only the slowest.</source>
        <translation>遅いものだけでなく、すべてのレイヤーを一覧表示します。</translation>
    </message>
    <message>
        <source>Show the times in this report of benchmark_app -pc beside them.</source>
        <translation>benchmark_app -pc のこのレポートにある時間を並べて表示します。</translation>
    </message>
    <message>
        <source>In the JSON, add what each stage&apos;s time is made of, and the prices.</source>
        <translation>各ステージの時間の内訳と単位コストを JSON に加えます。</translation>
    </message>
    <message>
        <source>Predict FPS for each number of SHAVEs, and recommend one.</source>
        <translation>SHAVE の数ごとに FPS を予測し、1 つを推奨します。</translation>
    </message>
    <message>
        <source>note: the release that saved this project compiled as Intel does, which gives another graph here; --as-intel brings that back.</source>
        <translation>注記: このプロジェクトを保存したリリースは Intel と同じ方法でコンパイルしており、ここでは別のグラフになります。--as-intel で元に戻せます。</translation>
    </message>
    <message numerus="yes">
        <source>Predicted throughput: %1 FPS (%2 to %3) in %n stream(s).</source>
        <translation>
            <numerusform>予測スループット: %n ストリームで %1 FPS (%2～%3)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Predicted latency: %1 ms (%2 to %3) over USB 3, of which %4 ms on the device.</source>
        <translation>予測レイテンシー: USB 3 経由で %1 ms (%2～%3)、うちデバイス上で %4 ms。</translation>
    </message>
    <message>
        <source>Measured by OpenVINO&apos;s counters: %1 ms on the device.</source>
        <translation>OpenVINO のカウンターによる実測: デバイス上で %1 ms。</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms.</source>
        <translation>%1での実測: %2 ms。</translation>
    </message>
    <message>
        <source>USB and the host limit the throughput, not the device.</source>
        <translation>スループットを制限しているのはデバイスではなく、USB とホストです。</translation>
    </message>
    <message>
        <source>Memory on the device: %1 MiB.</source>
        <translation>デバイス上のメモリ: %1 MiB。</translation>
    </message>
    <message>
        <source>predicted ms</source>
        <translation>予測 ms</translation>
    </message>
    <message>
        <source>share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>measured ms</source>
        <translation>実測 ms</translation>
    </message>
    <message>
        <source>Quicker layers: %1; --all lists them.</source>
        <translation>より速いレイヤー: %1。--all で一覧表示します。</translation>
    </message>
    <message>
        <source>* No measurement supports the price of one of its stages, which widens the range.</source>
        <translation>* いずれかのステージのコストに実測の裏付けがないため、範囲が広くなっています。</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>予測 FPS</translation>
    </message>
    <message>
        <source>Recommended: %1, for a predicted %2 FPS (%3 to %4).</source>
        <translation>推奨: %1。予測は %2 FPS (%3～%4) です。</translation>
    </message>
    <message>
        <source>Run small networks on a stick, and say where it parts from the simulator.</source>
        <translation>小さなネットワークをスティックで実行し、シミュレーターと異なる箇所を示します。</translation>
    </message>
    <message>
        <source>The self-test&apos;s file; by default stagescope-self-test.json.</source>
        <translation>セルフテストのファイル。既定は stagescope-self-test.json です。</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>DIFFERS</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>%1; in the model %2</source>
        <translation>%1。モデルでは: %2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Times in %1, on the %2:</source>
        <translation>%1 の時間 (%2):</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>検査項目</translation>
    </message>
    <message>
        <source>against the model</source>
        <translation>モデルとの比較</translation>
    </message>
    <message>
        <source>on the stick</source>
        <translation>スティック上</translation>
    </message>
    <message>
        <source>Probes on the %1: %2 agree with the model, %3 differ, %4 failed.</source>
        <translation>%1での検査項目: モデルと一致 %2、不一致 %3、失敗 %4。</translation>
    </message>
    <message>
        <source>The self-test stopped early.</source>
        <translation>セルフテストは途中で停止しました。</translation>
    </message>
    <message>
        <source>Wrote %1. If it is of a real stick, please send it to us.</source>
        <translation>%1 を書き込みました。実機のスティックの結果でしたら、ぜひお送りください。</translation>
    </message>
    <message>
        <source>Write the blob, or a superblob or an NN Archive for DepthAI.</source>
        <translation>blob、または DepthAI 用の superblob や NN Archive を書き込みます。</translation>
    </message>
    <message>
        <source>A .blob, .superblob or .tar.xz; by default the model&apos;s name with .blob, in this folder.</source>
        <translation>.blob、.superblob、.tar.xz のいずれか。既定では、このフォルダーにモデル名と .blob で作成します。</translation>
    </message>
    <message>
        <source>The names of the classes for DepthAI, one on each line.</source>
        <translation>DepthAI 用のクラス名 (1 行に 1 つ)。</translation>
    </message>
    <message>
        <source>Write tapped blobs and a script that runs them on an OAK, for compare --captured.</source>
        <translation>compare --captured 用に、タップ付きの blob と、それを OAK で実行するスクリプトを書き込みます。</translation>
    </message>
    <message>
        <source>Where they go.</source>
        <translation>書き込み先。</translation>
    </message>
    <message>
        <source>FILE is an IR, an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project. COMMAND --help lists the options.</source>
        <translation>FILE は IR、ONNX ファイル、blob、superblob、NN Archive、ダンプのフォルダー、またはプロジェクトです。COMMAND --help でオプションを一覧表示します。</translation>
    </message>
    <message>
        <source>An IR (.xml), an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project.</source>
        <translation>IR (.xml)、ONNX ファイル、blob、superblob、NN Archive、ダンプのフォルダー、またはプロジェクト。</translation>
    </message>
    <message>
        <source>saves a predicted %1 ms</source>
        <translation>予測で %1 ms 短縮</translation>
    </message>
    <message>
        <source>Without --optimize: a predicted %1 FPS, so this is %2 times as fast.</source>
        <translation>--optimize なしの予測は %1 FPS なので、%2 倍の速さです。</translation>
    </message>
    <message>
        <source>Copy, Pad and Permute move %1 MiB instead of %2.</source>
        <translation>Copy、Pad、Permute の転送量は %2 MiB から %1 MiB になります。</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms with --optimize, and %3 ms without.</source>
        <translation>%1での実測: --optimize ありで %2 ms、なしで %3 ms。</translation>
    </message>
    <message>
        <source>plain ms</source>
        <translation>最適化なし ms</translation>
    </message>
    <message>
        <source>optimised ms</source>
        <translation>最適化あり ms</translation>
    </message>
    <message>
        <source>cause, as predicted</source>
        <translation>原因 (予測)</translation>
    </message>
    <message>
        <source>predicted ms saved</source>
        <translation>予測短縮 ms</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>レイヤー数</translation>
    </message>
    <message>
        <source>optimisation</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>warning: rows of %1 that match no layer, or whose names are cut too short to tell: %2, the first of them &quot;%3&quot;</source>
        <translation>警告: %1 のうち、どのレイヤーにも一致しない行、または名前が短く切られて特定できない行: %2 行 (最初は「%3」)</translation>
    </message>
</context>
<context>
    <name>CompareMenu</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>スティックで比較</translation>
    </message>
    <message>
        <source>Select the first bad stage</source>
        <translation>最初の不良ステージを選択</translation>
    </message>
    <message>
        <source>Compare on a picture or tensor…</source>
        <translation>画像またはテンソルで比較…</translation>
    </message>
    <message>
        <source>Compare on a folder of inputs…</source>
        <translation>フォルダー内の入力で比較…</translation>
    </message>
    <message>
        <source>Choose the input</source>
        <translation>入力を選択</translation>
    </message>
    <message>
        <source>Compare on made-up inputs</source>
        <translation>合成入力で比較</translation>
    </message>
    <message>
        <source>Pictures and tensors (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;All files (*)</source>
        <translation>画像とテンソル (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Time the plain and the optimised blob on the stick</source>
        <translation>最適化なしとありの blob の時間をスティックで計測</translation>
    </message>
</context>
<context>
    <name>DiffFlags</name>
    <message>
        <source>Draw the difference between this pass and the current one.</source>
        <translation>このパスと現在のパスの差分を描画します。</translation>
    </message>
    <message>
        <source>Show this model, blob or folder of dumps beside FILE.</source>
        <translation>このモデル、blob、ダンプのフォルダーを FILE の横に表示します。</translation>
    </message>
    <message>
        <source>Show a second compilation, with these further options, beside the first.</source>
        <translation>このオプションを追加した 2 つ目のコンパイルを、1 つ目の横に表示します。</translation>
    </message>
</context>
<context>
    <name>DiffMenu</name>
    <message>
        <source>&amp;Diff</source>
        <translation>差分(&amp;D)</translation>
    </message>
    <message>
        <source>Draw the difference between passes</source>
        <translation>パス間の差分を描画</translation>
    </message>
    <message>
        <source>Hold other passes against this one</source>
        <translation>このパスを基準にほかのパスを比べる</translation>
    </message>
    <message>
        <source>Hold each pass against the one before</source>
        <translation>各パスを直前のパスと比べる</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>次の差分</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>前の差分</translation>
    </message>
    <message>
        <source>Copy the difference between passes as text</source>
        <translation>パス間の差分をテキストとしてコピー</translation>
    </message>
    <message>
        <source>Open a model or a blob beside this one</source>
        <translation>モデルまたは blob を横に開く</translation>
    </message>
    <message>
        <source>Open a folder of Intel&apos;s dumps</source>
        <translation>Intel のダンプのフォルダーを開く</translation>
    </message>
    <message>
        <source>Side by side: other options…</source>
        <translation>並べて比較: 別のオプション…</translation>
    </message>
    <message>
        <source>Side by side: another model or a blob…</source>
        <translation>並べて比較: 別のモデルまたは blob…</translation>
    </message>
    <message>
        <source>Side by side: a folder of Intel&apos;s dumps…</source>
        <translation>並べて比較: Intel のダンプのフォルダー…</translation>
    </message>
    <message>
        <source>Side by side: keep this compilation while I change it</source>
        <translation>並べて比較: 変更する間このコンパイルを残す</translation>
    </message>
    <message>
        <source>Go to where the two compilations part</source>
        <translation>2 つのコンパイルが分かれる箇所へ移動</translation>
    </message>
    <message>
        <source>Swap the two compilations</source>
        <translation>2 つのコンパイルを入れ替える</translation>
    </message>
    <message>
        <source>Close the second compilation</source>
        <translation>2 つ目のコンパイルを閉じる</translation>
    </message>
    <message>
        <source>Options of the second compilation</source>
        <translation>2 つ目のコンパイルのオプション</translation>
    </message>
    <message>
        <source>Writing the difference</source>
        <translation>差分を書き出しています</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Side by side: before the last change of options</source>
        <translation>並べて表示: 最後のオプション変更の前</translation>
    </message>
    <message>
        <source>Side by side: without optimising</source>
        <translation>並べて比較: 最適化なし</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>only here</source>
        <translation>こちらのみ</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>Models and blobs</source>
        <translation>モデルと blob</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Models, blobs and projects</source>
        <translation>モデル、blob、プロジェクト</translation>
    </message>
</context>
<context>
    <name>GainTables</name>
    <message>
        <source>Predicted: %1 plain, %2 optimised</source>
        <translation>予測: 最適化なし %1、最適化あり %2</translation>
    </message>
    <message>
        <source>≈ ms</source>
        <translation>≈ ms</translation>
    </message>
    <message>
        <source>Predicted milliseconds in the optimised blob</source>
        <translation>最適化した blob での予測時間 (ミリ秒)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>短縮</translation>
    </message>
    <message>
        <source>Predicted milliseconds fewer than in the plain blob</source>
        <translation>最適化なしの blob から短縮される予測時間 (ミリ秒)</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
</context>
<context>
    <name>GoMenu</name>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>コマンドパレット…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Back to the last selection</source>
        <translation>前の選択に戻る</translation>
    </message>
    <message>
        <source>Forward to the next selection</source>
        <translation>次の選択に進む</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>Go to pass %1</source>
        <translation>パス %1 へ移動</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>%1 を無効にする</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>%1 を有効にする</translation>
    </message>
    <message>
        <source>Type a command or a pass</source>
        <translation>コマンドまたはパスを入力</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Attention block</source>
        <translation>アテンションブロック</translation>
    </message>
    <message>
        <source>Convolution block</source>
        <translation>畳み込みブロック</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Help on this panel</source>
        <translation>このパネルのヘルプ</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>It does not compile, is wrong or is slow</source>
        <translation>コンパイルできない、結果が違う、遅い</translation>
    </message>
    <message>
        <source>The window and its keys</source>
        <translation>ウィンドウとキー操作</translation>
    </message>
    <message>
        <source>What each pass does</source>
        <translation>各パスの役割</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>About Stagescope</source>
        <translation>Stagescope について</translation>
    </message>
    <message>
        <source>The manual&apos;s page %1 is not installed in %2.</source>
        <translation>マニュアルのページ %1 は %2 にインストールされていません。</translation>
    </message>
    <message>
        <source>Stagescope %1
A debugger for the Myriad X graph compiler, under the Apache License 2.0.</source>
        <translation>Stagescope %1
Myriad X グラフコンパイラーのデバッガー。Apache License 2.0 で提供されます。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>runs beside</source>
        <translation>並行実行先</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>同時に実行</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>strides</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>view of</source>
        <translation>ビューの元</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>shape in</source>
        <translation>形状の格納先</translation>
    </message>
</context>
<context>
    <name>HistorySheet</name>
    <message numerus="yes">
        <source>%Ln byte(s) from offset 0x%1</source>
        <translation>
            <numerusform>オフセット 0x%1 から %Ln バイト</numerusform>
        </translation>
    </message>
    <message>
        <source>switch off</source>
        <translation>無効にする</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>In the blob</source>
        <translation>blob 内</translation>
    </message>
    <message>
        <source>It has no bytes: it only says how buffers overlap.</source>
        <translation>バイトは持ちません。バッファーの重なり方を示すだけです。</translation>
    </message>
    <message>
        <source>Only its address is, in the stages that use it: %1 + %L2.</source>
        <translation>含まれるのはアドレスだけで、使用するステージの中にあります: %1 + %L2。</translation>
    </message>
    <message>
        <source>Find its bytes</source>
        <translation>バイトを探す</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>格納先</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>ユーザーの選択</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Predicted to save %1.</source>
        <translation>予測では %1 短縮されます。</translation>
    </message>
    <message>
        <source>Predicted to cost %1.</source>
        <translation>予測では %1 余分にかかります。</translation>
    </message>
    <message>
        <source>It has no effect on this layer.</source>
        <translation>このレイヤーには影響しません。</translation>
    </message>
    <message>
        <source>Choose for this layer…</source>
        <translation>このレイヤーの値を選択…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;: the name of your language in itself. Say so if a model, and no person, translated it.</extracomment>
        <translation>日本語 (モデルによる翻訳、model-translated)</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>63(64): padded to 64</source>
        <translation>63(64): 64 にパディング</translation>
    </message>
    <message>
        <source>shape at run time</source>
        <translation>実行時の形状</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>The language of the text: %1.</source>
        <translation>表示言語: %1。</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>プーリング</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation>書き込みバイト数</translation>
    </message>
    <message>
        <source>SHAVEs allocated</source>
        <translation>割り当て SHAVE 数</translation>
    </message>
    <message>
        <source>Time on the %1</source>
        <translation>%1での時間</translation>
    </message>
    <message>
        <source>✖ unsupported</source>
        <translation>✖ 非対応</translation>
    </message>
    <message>
        <source>No errors yet: press Compare</source>
        <translation>誤差は未計測です。「比較」を押してください</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Times are known for the last passes only</source>
        <translation>時間がわかるのは最後のほうのパスだけです</translation>
    </message>
    <message>
        <source>≈ Predicted time</source>
        <translation>≈ 予測時間</translation>
    </message>
    <message>
        <source>Percentages are the simulator&apos;s error</source>
        <translation>パーセントはシミュレーターの誤差です</translation>
    </message>
    <message>
        <source>Percentages are the larger error of simulator and %1</source>
        <translation>パーセントはシミュレーターと %1 のうち大きい方の誤差です</translation>
    </message>
</context>
<context>
    <name>PassMenu</name>
    <message>
        <source>&amp;Passes</source>
        <translation>パス(&amp;P)</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>最初のパス</translation>
    </message>
    <message>
        <source>Back to the last pass that did something</source>
        <translation>変更のあった前のパスへ戻る</translation>
    </message>
    <message>
        <source>Previous pass</source>
        <translation>前のパス</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>次のパス</translation>
    </message>
    <message>
        <source>On to the next pass that does something</source>
        <translation>変更のある次のパスへ進む</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>最後まで実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Run to the next breakpoint</source>
        <translation>次のブレークポイントまで実行</translation>
    </message>
    <message>
        <source>Run until the selected layer changes</source>
        <translation>選択したレイヤーが変わるまで実行</translation>
    </message>
    <message>
        <source>Run until a new stage matches…</source>
        <translation>新しいステージが一致するまで実行…</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected layer</source>
        <translation>選択したレイヤーのブレークポイントを切り替え</translation>
    </message>
    <message>
        <source>Run until a new stage matches</source>
        <translation>新しいステージが一致するまで実行</translation>
    </message>
    <message>
        <source>A search, such as type:Copy</source>
        <translation>検索条件 (例: type:Copy)</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>オプション…</translation>
    </message>
    <message>
        <source>Optional passes</source>
        <translation>任意のパス</translation>
    </message>
    <message>
        <source>Run all passes on opening</source>
        <translation>開いたときにすべてのパスを実行</translation>
    </message>
    <message>
        <source>Switch hardware off for the selected layer</source>
        <translation>選択したレイヤーでハードウェアを使わない</translation>
    </message>
    <message>
        <source>Switch hardware on again for the selected layer</source>
        <translation>選択したレイヤーでハードウェアを再び使う</translation>
    </message>
    <message>
        <source>Switch off the last optional pass that changed the selection</source>
        <translation>選択項目を最後に変更した任意のパスを無効にする</translation>
    </message>
    <message>
        <source>Switch off %1, which changed the selection</source>
        <translation>選択項目を変更した %1 を無効にする</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>Intel と同じ方法でコンパイル</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>最適化</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>Lowering</source>
        <translation>ステージへの変換</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>タイル分割</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>フロントエンド</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A debugger for the Myriad X graph compiler.</source>
        <translation>Myriad X グラフコンパイラーのデバッガー。</translation>
    </message>
    <message>
        <source>Run the passes only as far as this one.</source>
        <translation>このパスまでだけ実行します。</translation>
    </message>
    <message>
        <source>Select this stage, layer or tensor.</source>
        <translation>このステージ、レイヤー、テンソルを選択します。</translation>
    </message>
    <message>
        <source>Show this panel: %1.</source>
        <translation>このパネルを表示します: %1。</translation>
    </message>
    <message>
        <source>Wait until all work is drawn, save the window, and exit.</source>
        <translation>描画の完了を待ち、ウィンドウを保存して終了します。</translation>
    </message>
    <message>
        <source>A model, a blob, a folder of dumps or a project; by default the bundled sample.</source>
        <translation>モデル、blob、ダンプのフォルダー、プロジェクトのいずれか。既定は付属のサンプルです。</translation>
    </message>
    <message>
        <source>There is no display. Use stagescope-cli, or save the window with --screenshot.</source>
        <translation>ディスプレイがありません。stagescope-cli を使うか、--screenshot でウィンドウを保存してください。</translation>
    </message>
</context>
<context>
    <name>Purposes</name>
    <message>
        <source>Puts a tile in its place: %1</source>
        <translation>タイルを所定の位置に置きます: %1</translation>
    </message>
    <message>
        <source>Fills a concatenation: %1</source>
        <translation>連結先を埋めます: %1</translation>
    </message>
    <message>
        <source>Takes a part out: %1</source>
        <translation>一部を取り出します: %1</translation>
    </message>
    <message>
        <source>Makes room in CMX: %1</source>
        <translation>CMX に空きを作ります: %1</translation>
    </message>
    <message>
        <source>Changes the strides: %1</source>
        <translation>ストライドを変えます: %1</translation>
    </message>
    <message>
        <source>Aligns it for the engine: %1</source>
        <translation>エンジン向けにアラインします: %1</translation>
    </message>
    <message>
        <source>Serves an input or output: %1</source>
        <translation>入力または出力を受け渡します: %1</translation>
    </message>
    <message>
        <source>Serves a loop: %1</source>
        <translation>ループの値を受け渡します: %1</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>%1 is not a regular expression: %2</source>
        <translation>%1 は正規表現ではありません: %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Error against depth</source>
        <translation>深さに対する誤差</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off; %3: %4 off</source>
        <translation>出力 %1: シミュレーターの誤差 %2、%3の誤差 %4</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off</source>
        <translation>出力 %1: シミュレーターの誤差 %2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注記: %1</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>判定: %1</translation>
    </message>
    <message>
        <source>First bad stage: %1 (%2) of layer %3, on %4</source>
        <translation>最初の不良ステージ: レイヤー %3 の %1 (%2)、入力は %4</translation>
    </message>
    <message>
        <source>Cause: %1: %2</source>
        <translation>原因: %1: %2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>own</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>worst input</source>
        <translation>最悪の入力</translation>
    </message>
    <message>
        <source>health</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Warning: %1. %2</source>
        <translation>警告: %1。%2</translation>
    </message>
    <message numerus="yes">
        <source>    and %n more line(s)</source>
        <translation>
            <numerusform>    ほか %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its rows were paired, since those with nearly equal scores may come in any order</source>
        <translation>スコアがほぼ等しい行は順序が入れ替わりうるため、行を対応付けました</translation>
    </message>
    <message>
        <source>so the tensors that feed the decision are judged: the worst, of %1, is %2 off</source>
        <translation>そのため、決定の入力となるテンソルで判定します。最も悪いのは %1 のもので、誤差は %2 です</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>入力: %1</translation>
    </message>
    <message>
        <source>Errors are relative L2 errors. The simulator is held against the FP32 reference, and a device against the simulator. A stage&apos;s own error is that of the stage alone.</source>
        <translation>誤差は相対 L2 誤差です。シミュレーターは FP32 のリファレンスと、デバイスはシミュレーターと比較します。ステージ自身の誤差とは、そのステージ単独の誤差です。</translation>
    </message>
    <message>
        <source>%1, at worst, on %2</source>
        <translation>%1 (最も悪い %2 での値)</translation>
    </message>
</context>
<context>
    <name>ResourceCharts</name>
    <message>
        <source>execution order</source>
        <translation>実行順序</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>ピーク %1</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>DDR scratch (BSS): %1</source>
        <translation>DDR 作業領域 (BSS): %1</translation>
    </message>
    <message>
        <source>%1
%2: SHAVEs wanted %3, given %4</source>
        <translation>%1
%2: SHAVE の要求 %3、割り当て %4</translation>
    </message>
    <message>
        <source>It runs beside %1.</source>
        <translation>%1 と並行して実行されます。</translation>
    </message>
    <message>
        <source>SHAVE %1</source>
        <translation>SHAVE %1</translation>
    </message>
    <message>
        <source>%1
%2
%3 at offset %4
Written by: %5</source>
        <translation>%1
%2
%3、オフセット %4
書き込み元: %5</translation>
    </message>
    <message>
        <source>CMX: %1 in slices of 128 KiB</source>
        <translation>CMX: %1 (スライスは 128 KiB ずつ)</translation>
    </message>
    <message>
        <source>SHAVEs: %1</source>
        <translation>SHAVE: %1</translation>
    </message>
    <message>
        <source>given</source>
        <translation>割り当て済み</translation>
    </message>
    <message>
        <source>wanted but not given</source>
        <translation>要求したが未割り当て</translation>
    </message>
    <message>
        <source>its CMX slice holds tensors</source>
        <translation>CMX スライスにテンソルあり</translation>
    </message>
    <message>
        <source>runs beside hardware</source>
        <translation>ハードウェアと並行</translation>
    </message>
    <message>
        <source>It lies in the CMX slices of these SHAVEs.</source>
        <translation>これらの SHAVE の CMX スライスに置かれています。</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Intel&apos;s fault</source>
        <translation>Intel の不具合</translation>
    </message>
    <message>
        <source>Intel&apos;s fault, corrected</source>
        <translation>Intel の不具合 (修正済み)</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>It has a breakpoint.</source>
        <translation>ブレークポイントがあります。</translation>
    </message>
    <message>
        <source>breakpoint, off</source>
        <translation>ブレークポイント (無効)</translation>
    </message>
    <message>
        <source>Its breakpoint is off.</source>
        <translation>ブレークポイントは無効です。</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>The network is cut after %1.</source>
        <translation>ネットワークは %1 の後で切断されています。</translation>
    </message>
</context>
<context>
    <name>TaskReport</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n picture(s) on which the sources agree at least as well.</source>
        <translation>
            <numerusform>ソース間の一致が同等以上の画像 %n 枚は省略しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskText</name>
    <message>
        <source>class %1</source>
        <translation>クラス %1</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>検出なし</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pixel agreement of %1, %2 against %3: %4</source>
        <translation>%1 のピクセル一致率 (%2 対 %3): %4</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: neither has a box</source>
        <translation>%1 のボックス一致率 (%2 対 %3): どちらにもボックスがありません</translation>
    </message>
    <message>
        <source>Top-1 agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 の Top-1 一致率 (%2 対 %3): %4 (%5)</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 のボックス一致率 (%2 対 %3): %4 (%5)</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: neither has a point</source>
        <translation>%1 の点の一致率 (%2 対 %3): どちらにも点がありません</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 の点の一致率 (%2 対 %3): %4 (%5)</translation>
    </message>
    <message numerus="yes">
        <source>%1; near-ties decided %n of the rest</source>
        <translation>
            <numerusform>%1。残りのうち %n 件は僅差によるものです</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Click to see its values.</source>
        <translation>クリックすると値を表示します。</translation>
    </message>
    <message>
        <source>Double-click to open or close its stages.</source>
        <translation>ダブルクリックでステージを開閉します。</translation>
    </message>
    <message>
        <source>Double-click to open its layers.</source>
        <translation>ダブルクリックでレイヤーを開きます。</translation>
    </message>
    <message>
        <source>These are the largest sizes. Those at run time are in %1.</source>
        <translation>これらは最大のサイズです。実行時のサイズは %1 にあります。</translation>
    </message>
    <message>
        <source>It holds the sizes that other tensors have at run time.</source>
        <translation>他のテンソルの実行時のサイズを保持します。</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>SHAVE %1</source>
        <translation>SHAVE %1</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
</context>
<context>
    <name>VerdictWriter</name>
    <message>
        <source>No model is open</source>
        <translation>モデルが開かれていません</translation>
    </message>
    <message>
        <source>Drop a model here: an IR, an ONNX file, a blob or a project.</source>
        <translation>ここにモデル (IR、ONNX ファイル、blob、プロジェクト) をドロップしてください。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイルしています…</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>判定はまだありません</translation>
    </message>
    <message>
        <source>Not all passes have run.</source>
        <translation>まだ実行していないパスがあります。</translation>
    </message>
    <message>
        <source>This is a sample. Drop your model here.</source>
        <translation>これはサンプルです。ご自分のモデルをここにドロップしてください。</translation>
    </message>
    <message>
        <source>Tried with the remedy: %1</source>
        <translation>対処を試した結果: %1</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>対処を試しています…</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>コンパイルできません</translation>
    </message>
    <message>
        <source>It cannot run on the device</source>
        <translation>デバイスで実行できません</translation>
    </message>
    <message>
        <source>Comparing on the stick…</source>
        <translation>スティックで比較しています…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較しています…</translation>
    </message>
    <message>
        <source>It compiles</source>
        <translation>コンパイルできます</translation>
    </message>
    <message>
        <source>Without its weights it can be neither compared nor saved as a blob.</source>
        <translation>重みがないため、比較することも blob として保存することもできません。</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>It was compiled elsewhere</source>
        <translation>ほかの場所でコンパイルされたものです</translation>
    </message>
    <message>
        <source>Its results have not been checked. Compare it, or drop a picture here to compare on that.</source>
        <translation>結果はまだ確認されていません。比較を実行するか、ここに画像をドロップしてその画像で比較してください。</translation>
    </message>
    <message>
        <source>A warning on %1</source>
        <translation>%1 についての警告</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>まだ比較していません</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>Simulator and %1</source>
        <translation>シミュレーターと%1</translation>
    </message>
    <message>
        <source>Simulator, and %1 on %2</source>
        <translation>シミュレーターと%1 (%2)</translation>
    </message>
    <message>
        <source>Differs: %1 in %2</source>
        <translation>不一致: %2 で%1</translation>
    </message>
    <message>
        <source>This verdict is stale</source>
        <translation>この判定は古くなっています</translation>
    </message>
    <message>
        <source>The input or the settings of the comparison have changed. Before that: %1</source>
        <translation>比較の入力か設定が変わりました。変更前: %1</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Only the simulator matches</source>
        <translation>シミュレーターだけが一致</translation>
    </message>
    <message>
        <source>The stick differed or failed last time, and has had no part in this comparison.</source>
        <translation>スティックは前回不一致だったか失敗しており、今回の比較には含まれていません。</translation>
    </message>
    <message>
        <source>Match, with a warning</source>
        <translation>一致 (警告あり)</translation>
    </message>
    <message>
        <source>The outputs are at most %1 off.</source>
        <translation>出力の誤差は最大 %1 です。</translation>
    </message>
    <message>
        <source>The outputs&apos; error was %1 before, and is %2 now.</source>
        <translation>出力の誤差は、以前は %1、現在は %2 です。</translation>
    </message>
    <message>
        <source>The predicted FPS was %1.</source>
        <translation>以前の予測 FPS は %1 でした。</translation>
    </message>
    <message>
        <source>made-up input</source>
        <translation>合成入力</translation>
    </message>
    <message>
        <source>Held only against the blob itself in FP32</source>
        <translation>FP32 で実行した blob 自身とのみ比較しました</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>等倍</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>グラフ全体を表示</translation>
    </message>
    <message>
        <source>Open all layers</source>
        <translation>すべてのレイヤーを開く</translation>
    </message>
    <message>
        <source>Close all layers</source>
        <translation>すべてのレイヤーを閉じる</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>名前を表示</translation>
    </message>
    <message>
        <source>Lay out from left to right</source>
        <translation>左から右へ配置</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Trace upstream</source>
        <translation>上流をたどる</translation>
    </message>
    <message>
        <source>Trace downstream</source>
        <translation>下流をたどる</translation>
    </message>
    <message>
        <source>Show only the neighbours</source>
        <translation>隣接するものだけ表示</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>色分け: %1</translation>
    </message>
    <message>
        <source>Close what is around the selection</source>
        <translation>選択項目を含むグループを閉じる</translation>
    </message>
    <message>
        <source>Fold blocks and tiles</source>
        <translation>ブロックとタイルを折りたたむ</translation>
    </message>
    <message>
        <source>Wrap long chains</source>
        <translation>長い連鎖を折り返す</translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>%1パネル</translation>
    </message>
    <message>
        <source>Hide the panels below</source>
        <translation>下のパネルを隠す</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>パネルをリセット</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>SHAVE</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>DMA</source>
        <translation>DMA</translation>
    </message>
    <message>
        <source>No cost</source>
        <translation>コストなし</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>ソースレイヤー</translation>
    </message>
    <message>
        <source>HW</source>
        <translation>HW</translation>
    </message>
    <message>
        <source>free</source>
        <translation>コスト 0</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>needs none</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>needs one</source>
        <translation>1 個必要</translation>
    </message>
    <message>
        <source>wants two, needs one</source>
        <translation>2 個を希望、最低 1 個</translation>
    </message>
    <message>
        <source>takes what is free</source>
        <translation>空いている分を使用</translation>
    </message>
    <message>
        <source>needs all</source>
        <translation>すべて必要</translation>
    </message>
    <message>
        <source>not allocated yet</source>
        <translation>未割り当て</translation>
    </message>
    <message>
        <source>DDR (BSS)</source>
        <translation>DDR (BSS)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>置換</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>対処を試しています…</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>%1 FPS (%2 to %3)</source>
        <translation>%1 FPS (%2～%3)</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>in-use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>left-booted</source>
        <translation>起動したまま</translation>
    </message>
    <message>
        <source>no-permission</source>
        <translation>権限なし</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>オーバーフロー</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>アンダーフロー</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>波及</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>不良</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>virtual stick</source>
        <translation>仮想スティック</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>カメラ</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>--extra-slices takes a whole number, not &quot;{0}&quot;</source>
        <translation>--extra-slices には「{0}」ではなく整数を指定してください</translation>
    </message>
    <message>
        <source>--format takes json, text, dot or svg, not &quot;{0}&quot;</source>
        <translation>--format には「{0}」ではなく json、text、dot、svg のいずれかを指定してください</translation>
    </message>
    <message>
        <source>--language takes system or one of {0}, not &quot;{1}&quot;</source>
        <translation>--language には「{1}」ではなく、system または {0} のいずれかを指定してください</translation>
    </message>
    <message>
        <source>--rescale needs the network&apos;s IR: a blob is compiled already</source>
        <translation>--rescale にはネットワークの IR が必要です。blob はコンパイル済みです</translation>
    </message>
    <message>
        <source>-d must be MYRIAD, not &quot;{0}&quot;</source>
        <translation>-d には「{0}」ではなく MYRIAD を指定してください</translation>
    </message>
    <message>
        <source>A container must see all of the USB bus, because the stick comes back as a new device when it boots: start it with -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos;. A virtual machine must pass both 03e7:2485 and 03e7:f63b through.</source>
        <translation>スティックは起動すると新しいデバイスとして現れるため、コンテナーからは USB バス全体が見える必要があります。-v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos; を付けて起動してください。仮想マシンでは 03e7:2485 と 03e7:f63b の両方をパススルーしてください。</translation>
    </message>
    <message>
        <source>A packet of {0} bytes is too short.</source>
        <translation>{0} バイトのパケットは短すぎます。</translation>
    </message>
    <message>
        <source>Adds a Pad stage where the hardware engine cannot do the padding itself.</source>
        <translation>ハードウェアエンジンが自分でパディングできない箇所に Pad ステージを加えます。</translation>
    </message>
    <message>
        <source>Adds to each stage&apos;s name where its inputs and outputs are, DDR or CMX.</source>
        <translation>各ステージの名前に、入出力が DDR と CMX のどちらにあるかを付け加えます。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}</source>
        <translation>{0} に書き込めません: {1}</translation>
    </message>
    <message>
        <source>Change the layer to a form that the stick accepts, or compute it on the host.</source>
        <translation>レイヤーをスティックが受け付ける形に変えるか、ホストで計算してください。</translation>
    </message>
    <message>
        <source>Change the layer&apos;s types or ports to those that the stick accepts.</source>
        <translation>レイヤーの型やポートを、スティックが受け付けるものに変えてください。</translation>
    </message>
    <message>
        <source>Check that the device got the same inputs. Compare again with --accumulate FP16, since it may keep its sums in FP16.</source>
        <translation>デバイスに同じ入力が渡ったか確認してください。和を FP16 で保持している可能性があるため、--accumulate FP16 でもう一度比較してください。</translation>
    </message>
    <message>
        <source>Check the model&apos;s conversion to IR at this layer or before it, and that the expected tensors come from the same inputs.</source>
        <translation>このレイヤー以前でのモデルの IR への変換と、期待テンソルが同じ入力から得られたものかを確認してください。</translation>
    </message>
    <message>
        <source>Checks that every stage got the dims orders, strides and SHAVEs that it asked for.</source>
        <translation>各ステージが要求どおりの次元順序、ストライド、SHAVE を得たか検査します。</translation>
    </message>
    <message>
        <source>Checks that every stage has the ports and element types that it accepts.</source>
        <translation>各ステージのポートと要素型が、受け付けられるものか検査します。</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each convolution and deconvolution that the hardware engine did not take.</source>
        <translation>ハードウェアエンジンが引き受けなかった畳み込みと逆畳み込みに、SHAVE のルーチンを選びます。</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each pooling and fully connected stage that the hardware engine did not take.</source>
        <translation>ハードウェアエンジンが引き受けなかったプーリングと全結合のステージに、SHAVE のルーチンを選びます。</translation>
    </message>
    <message numerus="yes">
        <source>Compiling for {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Compiling for {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>SHAVE {0} 個向けにコンパイルしています</numerusform>
        </translation>
    </message>
    <message>
        <source>Computes prior boxes now, and keeps them as constants.</source>
        <translation>事前ボックスをこの時点で計算し、定数として保持します。</translation>
    </message>
    <message>
        <source>Computes what does not depend on the inputs, and rewrites operations that are newer than the compiler.</source>
        <translation>入力に依存しない部分を計算し、コンパイラーより新しい演算を書き換えます。</translation>
    </message>
    <message>
        <source>Cuts convolutions, poolings and fully connected layers into tiles that fit the hardware engine and CMX, or leaves them to the SHAVEs.</source>
        <translation>畳み込み、プーリング、全結合レイヤーをハードウェアエンジンと CMX に収まるタイルに分割するか、SHAVE に任せます。</translation>
    </message>
    <message>
        <source>Express it in layers that the stick has, or compute it on the host.</source>
        <translation>スティックにあるレイヤーで表現するか、ホストで計算してください。</translation>
    </message>
    <message>
        <source>Finds activations, normalisations and padding that are spelt out in several layers.</source>
        <translation>複数のレイヤーに展開されている活性化、正規化、パディングを見つけます。</translation>
    </message>
    <message>
        <source>Found the stick {0}</source>
        <translation>スティック {0} を検出</translation>
    </message>
    <message>
        <source>Found the virtual stick {0}</source>
        <translation>仮想スティック {0} を検出</translation>
    </message>
    <message>
        <source>Gives a 1x1 convolution the row length in its alt_width attribute, with which it may tile better.</source>
        <translation>1x1 の畳み込みに alt_width 属性の行の長さを与えます。タイル分割が改善することがあります。</translation>
    </message>
    <message>
        <source>Gives convolutions and matrix products their weights and biases to hold.</source>
        <translation>畳み込みと行列積に、重みとバイアスを持たせます。</translation>
    </message>
    <message>
        <source>Gives each network output that other stages read a separate tensor and a Copy.</source>
        <translation>ほかのステージが読むネットワーク出力ごとに、別のテンソルと Copy を用意します。</translation>
    </message>
    <message>
        <source>Gives every tensor its address, and every stage its SHAVEs.</source>
        <translation>各テンソルにアドレスを、各ステージに SHAVE を割り当てます。</translation>
    </message>
    <message>
        <source>Gives every tensor the dims order and strides that its stages need, adding a Permute or Copy where they disagree.</source>
        <translation>各テンソルにステージが必要とする次元順序とストライドを与え、食い違う箇所には Permute か Copy を加えます。</translation>
    </message>
    <message>
        <source>Gives inserted stages the shapes that are computed at run time. A static network has none.</source>
        <translation>挿入されたステージに、実行時に計算される形状を与えます。静的なネットワークにはありません。</translation>
    </message>
    <message>
        <source>Gives the remaining layers the types and attributes that stages are made from.</source>
        <translation>残りのレイヤーに、ステージの元になる型と属性を与えます。</translation>
    </message>
    <message>
        <source>Graph command {0} cannot have {1} bytes.</source>
        <translation>グラフコマンド {0} が {1} バイトになることはありません。</translation>
    </message>
    <message>
        <source>Graphviz cannot draw the graph</source>
        <translation>Graphviz がグラフを描画できません</translation>
    </message>
    <message>
        <source>Graphviz cannot lay out the graph</source>
        <translation>Graphviz がグラフを配置できません</translation>
    </message>
    <message>
        <source>IR version {0} is not supported; versions 2 to 7, 10 and 11 are</source>
        <translation>IR バージョン {0} には対応していません。対応しているのは 2 から 7、10、11 です</translation>
    </message>
    <message>
        <source>If memory is short, use a smaller input, or shorten the skip connections that pass this stage.</source>
        <translation>メモリが足りない場合は、入力を小さくするか、このステージをまたぐスキップ接続を短くしてください。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler has tile sizes tuned for this shape</source>
        <translation>Intel のコンパイラーには、この形状向けに調整されたタイルサイズがあります</translation>
    </message>
    <message>
        <source>It is back as {0}</source>
        <translation>{0} として再認識</translation>
    </message>
    <message>
        <source>Keep neighbouring layers on the same engine, prefer widths that are a multiple of 8, and concatenate along channels.</source>
        <translation>隣り合うレイヤーは同じエンジンにそろえ、幅はなるべく 8 の倍数にし、連結はチャネル方向に行ってください。</translation>
    </message>
    <message>
        <source>Lets hardware stages write straight into a concatenation, without a Copy, wherever it fits in CMX.</source>
        <translation>CMX に収まる場合、ハードウェアステージが Copy なしで連結先へ直接書き込むようにします。</translation>
    </message>
    <message>
        <source>Limits the input of each Exp, so that its result stays finite in FP16.</source>
        <translation>結果が FP16 で有限に収まるよう、各 Exp の入力を制限します。</translation>
    </message>
    <message>
        <source>Look at the error against depth for layers that subtract nearly equal values or magnify small ones, and compare on real inputs. If the error is acceptable, raise --tolerance.</source>
        <translation>深さに対する誤差を見て、ほぼ等しい値を引き算したり小さな値を拡大したりするレイヤーを探し、実際の入力で比較してください。許容できる誤差なら --tolerance を上げてください。</translation>
    </message>
    <message>
        <source>Looking for a stick</source>
        <translation>スティックを探しています</translation>
    </message>
    <message>
        <source>Looking for the pass at fault</source>
        <translation>原因のパスを探しています</translation>
    </message>
    <message>
        <source>Lowers each layer to the stick&apos;s stages, and its tensors to FP16 data.</source>
        <translation>各レイヤーをスティックのステージに、そのテンソルを FP16 のデータに変換します。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST or MYRIAD_HW_WHITE_LIST keeps it off the hardware</source>
        <translation>MYRIAD_HW_BLACK_LIST または MYRIAD_HW_WHITE_LIST によりハードウェアから除外されています</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT allows a stage {0} descriptors</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT では 1 ステージのディスクリプターは {0} 個までです</translation>
    </message>
    <message>
        <source>Marks the names of stages with tiny outputs, so that they stand out in timings.</source>
        <translation>計時結果で目立つよう、出力がごく小さいステージの名前に印を付けます。</translation>
    </message>
    <message>
        <source>Merges a Bias and the ReLU that follows it into one stage.</source>
        <translation>Bias とそれに続く ReLU を 1 つのステージに統合します。</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the element-wise stage before it.</source>
        <translation>ReLU や Clamp を、直前の要素ごとのステージに統合します。</translation>
    </message>
    <message>
        <source>Merges a ReLU, a Clamp or a max pooling into the hardware stage before it.</source>
        <translation>ReLU、Clamp、最大プーリングを直前のハードウェアステージに統合します。</translation>
    </message>
    <message>
        <source>Merges activations into element-wise stages early if shapes are computed at run time. A static network waits for the later pass.</source>
        <translation>形状が実行時に計算される場合、活性化を早めに要素ごとのステージへ統合します。静的なネットワークでは後のパスが行います。</translation>
    </message>
    <message>
        <source>Merges chains of constant sums and products, and moves factors into weights.</source>
        <translation>定数の和と積の連鎖を統合し、係数を重みに取り込みます。</translation>
    </message>
    <message>
        <source>Merges each run of Permute stages into one, or into a Copy or Reshape if they cancel out.</source>
        <translation>連続する Permute ステージを 1 つに統合し、打ち消し合う場合は Copy か Reshape にします。</translation>
    </message>
    <message>
        <source>Merges fully connected stages that are the only readers of one tensor.</source>
        <translation>1 つのテンソルを読むのが全結合ステージだけの場合、それらを統合します。</translation>
    </message>
    <message>
        <source>Moves a ReLU or max pooling that follows a concatenation of channels to before it.</source>
        <translation>チャネルの連結に続く ReLU や最大プーリングを、連結の前へ移します。</translation>
    </message>
    <message>
        <source>Moves activations ahead of the copies, permutations and reshapes that precede them.</source>
        <translation>活性化を、その前にあるコピー、並べ替え、形状変更より前へ移します。</translation>
    </message>
    <message>
        <source>Moves the transposition of a GEMM&apos;s first matrix into a Permute stage.</source>
        <translation>GEMM の最初の行列の転置を Permute ステージへ移します。</translation>
    </message>
    <message>
        <source>Multiplies tensors that are too large or too small for FP16 by a power of two, and takes it out again, in the weights where it can.</source>
        <translation>FP16 には大きすぎる、または小さすぎるテンソルに 2 のべき乗を掛け、後で (可能なら重みの中で) 元に戻します。</translation>
    </message>
    <message>
        <source>No firmware was found. {0}</source>
        <translation>ファームウェアが見つかりませんでした。{0}</translation>
    </message>
    <message>
        <source>No firmware was found; only the virtual stick can do without. {0}</source>
        <translation>ファームウェアが見つかりませんでした。なくても動くのは仮想スティックだけです。{0}</translation>
    </message>
    <message>
        <source>No free stick is called {0}. The sticks are: {1}.</source>
        <translation>{0} という名前の空きスティックはありません。スティック: {1}。</translation>
    </message>
    <message>
        <source>No plugin reads {0}.</source>
        <translation>{0} を読み込めるプラグインがありません。</translation>
    </message>
    <message>
        <source>No stick is called {0}.</source>
        <translation>{0} という名前のスティックはありません。</translation>
    </message>
    <message>
        <source>No stick is free.</source>
        <translation>空いているスティックがありません。</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2, or try this under stagescope-virtual-stick. {0}</source>
        <translation>スティックが見つかりません。Neural Compute Stick 2 を接続するか、stagescope-virtual-stick の下で試してください。{0}</translation>
    </message>
    <message>
        <source>Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.</source>
        <translation>各ハードウェアステージを独立した SHAVE または DMA ステージと組み合わせ、同時に実行させます。</translation>
    </message>
    <message>
        <source>Put a Convert to a type that it accepts before {0}, or change the type where it comes from.</source>
        <translation>{0} の前に、受け付けられる型への Convert を置くか、由来元で型を変えてください。</translation>
    </message>
    <message>
        <source>Puts the channels of each input innermost, which suits the SHAVE kernels.</source>
        <translation>SHAVE カーネルに合うよう、各入力のチャネルを最も内側にします。</translation>
    </message>
    <message>
        <source>Puts the hardware engine&apos;s tensors in the fast CMX memory, and copies out to DDR what does not fit.</source>
        <translation>ハードウェアエンジンのテンソルを高速な CMX メモリに置き、収まらないものは DDR へコピーします。</translation>
    </message>
    <message>
        <source>Reading the stages&apos; outputs</source>
        <translation>ステージの出力を読み取っています</translation>
    </message>
    <message>
        <source>Removes conversions that change nothing, or whose result is not used.</source>
        <translation>何も変えない変換や、結果が使われない変換を削除します。</translation>
    </message>
    <message>
        <source>Removes layers that change nothing, and merges slices, transposes and reshapes.</source>
        <translation>何も変えないレイヤーを削除し、スライス、転置、形状変更を統合します。</translation>
    </message>
    <message>
        <source>Repeats the body of each loop once for every turn.</source>
        <translation>各ループの本体を反復の回数だけ展開します。</translation>
    </message>
    <message>
        <source>Repeats the stages that cannot take a batch for each item, written out or in a loop.</source>
        <translation>バッチを扱えないステージを、展開またはループで要素ごとに繰り返します。</translation>
    </message>
    <message>
        <source>Replaces a concatenation of constants with one constant.</source>
        <translation>定数の連結を 1 つの定数に置き換えます。</translation>
    </message>
    <message>
        <source>Replaces the four stages of a concatenated ReLU after a convolution with one.</source>
        <translation>畳み込みの後にある連結 ReLU の 4 つのステージを 1 つに置き換えます。</translation>
    </message>
    <message>
        <source>Reverses the axes of shapes that are computed at run time. A static network has none.</source>
        <translation>実行時に計算される形状の軸を逆順にします。静的なネットワークにはありません。</translation>
    </message>
    <message>
        <source>Running on the stick</source>
        <translation>スティックで実行しています</translation>
    </message>
    <message>
        <source>Running on the virtual stick</source>
        <translation>仮想スティックで実行しています</translation>
    </message>
    <message>
        <source>Running {0}</source>
        <translation>{0} を実行しています</translation>
    </message>
    <message>
        <source>Scales small weights up by a power of two for the hardware engine, and the results down again.</source>
        <translation>ハードウェアエンジン向けに小さな重みを 2 のべき乗倍し、結果を元に戻します。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>シミュレートしています</translation>
    </message>
    <message>
        <source>Spells out operations that the device lacks in terms of simpler ones.</source>
        <translation>デバイスにない演算を、より単純な演算に展開します。</translation>
    </message>
    <message>
        <source>Spells out what later operation sets added, and narrows integers to 32 bits.</source>
        <translation>後の演算セットで追加されたものを展開し、整数を 32 ビットに縮めます。</translation>
    </message>
    <message>
        <source>Splits a convolution and the pooling after it over channels, so that the tensor between them fits in CMX.</source>
        <translation>間のテンソルが CMX に収まるよう、畳み込みとその後のプーリングをチャネル方向に分割します。</translation>
    </message>
    <message>
        <source>Splits each convolution with a 16x1 kernel into two that fit the hardware engine.</source>
        <translation>16x1 カーネルの畳み込みを、ハードウェアエンジンに収まる 2 つに分割します。</translation>
    </message>
    <message>
        <source>Splits each grouped convolution or deconvolution that is not depthwise into one stage for each group.</source>
        <translation>デプスワイズでないグループ畳み込みや逆畳み込みを、グループごとのステージに分割します。</translation>
    </message>
    <message>
        <source>Splits hardware stages over their output channels, so that more SHAVE work can run beside them.</source>
        <translation>より多くの SHAVE の処理を並行できるよう、ハードウェアステージを出力チャネル方向に分割します。</translation>
    </message>
    <message>
        <source>Stagescope cannot yet simulate GatherElements with row indices</source>
        <translation>Stagescope は行インデックス付きの GatherElements をまだシミュレートできません</translation>
    </message>
    <message>
        <source>Stagescope does not yet support the types of these layers: {0}</source>
        <translation>Stagescope は次のレイヤーの型にまだ対応していません: {0}</translation>
    </message>
    <message>
        <source>Stagescope does not yet support this type of layer</source>
        <translation>Stagescope はこの型のレイヤーにまだ対応していません</translation>
    </message>
    <message>
        <source>Takes the batch out of the inputs: the device runs the network once for each item.</source>
        <translation>入力からバッチを取り除きます。デバイスは要素ごとにネットワークを 1 回実行します。</translation>
    </message>
    <message>
        <source>Tells the start of each loop how many stages to repeat.</source>
        <translation>各ループの開始に、繰り返すステージの数を伝えます。</translation>
    </message>
    <message>
        <source>The blob wants at least {0} MiB of memory, but the stick has {1} MiB. Try a smaller --shape, or cut the network with --output.</source>
        <translation>blob には少なくとも {0} MiB のメモリが必要ですが、スティックは {1} MiB です。小さい --shape を試すか、--output でネットワークを切断してください。</translation>
    </message>
    <message numerus="yes">
        <source>The blob wants {0} SHAVEs and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.</source>
        <extracomment>{0} is the count. Singular: &quot;The blob wants {0} SHAVE and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.&quot;</extracomment>
        <translation>
            <numerusform>blob は SHAVE {0} 個と CMX スライス {1} 個を要求しますが、スティックにあるのは {2} 個と {3} 個です。--shaves と --cmx-slices を減らしてコンパイルしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The device&apos;s Copy and Permute stages both change what they copy, so no stage&apos;s figures can be trusted.</source>
        <translation>デバイスの Copy と Permute のステージがどちらもコピー内容を変えてしまうため、どのステージの数値も信頼できません。</translation>
    </message>
    <message>
        <source>The device&apos;s Copy stage changes what it copies, so the stages were read through Permute stages.</source>
        <translation>デバイスの Copy ステージはコピー内容を変えてしまうため、Permute ステージ経由で各ステージを読み取りました。</translation>
    </message>
    <message>
        <source>The file has opset {0}. Its operators are read as those of opset {1}.</source>
        <translation>このファイルは opset {0} です。演算子は opset {1} のものとして読み込みます。</translation>
    </message>
    <message>
        <source>The link is up</source>
        <translation>リンクが確立</translation>
    </message>
    <message>
        <source>The network as it was read.</source>
        <translation>読み込んだままのネットワークです。</translation>
    </message>
    <message>
        <source>The plugin {0} cannot be loaded: {1}</source>
        <translation>プラグイン {0} を読み込めません: {1}</translation>
    </message>
    <message>
        <source>The plugin {0} failed and gave no reason.</source>
        <translation>プラグイン {0} が理由を示さずに失敗しました。</translation>
    </message>
    <message>
        <source>The plugin {0} failed: {1}</source>
        <translation>プラグイン {0} が失敗しました: {1}</translation>
    </message>
    <message>
        <source>The plugin {0} found nothing in {1}.</source>
        <translation>プラグイン {0} は {1} から何も見つけられませんでした。</translation>
    </message>
    <message>
        <source>The plugin {0} made no target.</source>
        <translation>プラグイン {0} はターゲットを作成しませんでした。</translation>
    </message>
    <message>
        <source>The plugin {0} must name a target that no other plugin has.</source>
        <translation>プラグイン {0} には、ほかのプラグインと重複しないターゲット名が必要です。</translation>
    </message>
    <message>
        <source>The plugin {0} was built for {1}, but this Stagescope has {2}. Build it again.</source>
        <translation>プラグイン {0} は {1} 向けにビルドされていますが、この Stagescope は {2} です。ビルドし直してください。</translation>
    </message>
    <message>
        <source>The program as the file holds it.</source>
        <translation>ファイルに格納されているとおりのプログラムです。</translation>
    </message>
    <message>
        <source>The stick can run it: compile with Intel&apos;s compile_tool, and open the blob.</source>
        <translation>スティックでは実行できます。Intel の compile_tool でコンパイルし、blob を開いてください。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it reports other inputs, outputs or stages than the blob has.</source>
        <translation>{0}中にスティックで障害が発生しました: 報告された入力、出力、ステージが blob のものと異なります。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it sent {1} bytes where {2} were due.</source>
        <translation>{0}中にスティックで障害が発生しました: {2} バイトのはずが {1} バイトを送ってきました。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: {1}</source>
        <translation>{0}中にスティックで障害が発生しました: {1}</translation>
    </message>
    <message>
        <source>The stick has left the bus to start the firmware</source>
        <translation>ファームウェア起動のためスティックがバスから離脱</translation>
    </message>
    <message>
        <source>The stick has no endpoint to which firmware could be sent.</source>
        <translation>スティックに、ファームウェアを送れるエンドポイントがありません。</translation>
    </message>
    <message>
        <source>The stick {0} cannot be opened ({1}). Unplug it, and plug it in again.</source>
        <translation>スティック {0} を開けません ({1})。抜いてから挿し直してください。</translation>
    </message>
    <message>
        <source>The stick {0} did not restart. Unplug it, and plug it in again.</source>
        <translation>スティック {0} が再起動しませんでした。抜いてから挿し直してください。</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another part of this program.</source>
        <translation>スティック {0} はこのプログラムの別の部分が使用中です。</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another program. Close that program.</source>
        <translation>スティック {0} は別のプログラムが使用中です。そのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The stick {0} is listed, but {1} is missing. {2}</source>
        <translation>スティック {0} は一覧にありますが、{1} がありません。{2}</translation>
    </message>
    <message>
        <source>The stick {0} took the firmware, but did not come back (reappear on USB) within {1} s. {2} Otherwise the firmware file may be damaged, or the port may give too little power.</source>
        <translation>スティック {0} はファームウェアを受け取りましたが、{1} 秒以内に USB に再び現れませんでした。{2}それ以外では、ファームウェアファイルの破損やポートの電力不足が考えられます。</translation>
    </message>
    <message>
        <source>The stick {0} was left booted by a program that has ended. Reset it, or unplug it and plug it in again.</source>
        <translation>スティック {0} は、終了したプログラムによって起動したままになっています。リセットするか、抜いてから挿し直してください。</translation>
    </message>
    <message>
        <source>The stick&apos;s firmware is Intel&apos;s, and Stagescope may not ship it. Get it with
    {0}
and give the .whl file, as it is, to --firmware.</source>
        <translation>スティックのファームウェアは Intel のもので、Stagescope には同梱できません。次のコマンドで入手し、
    {0}
.whl ファイルをそのまま --firmware に指定してください。</translation>
    </message>
    <message>
        <source>There is no graph command {0}.</source>
        <translation>グラフコマンド {0} はありません。</translation>
    </message>
    <message>
        <source>There is no target &quot;{0}&quot;; the targets are {1}.</source>
        <translation>ターゲット「{0}」はありません。ターゲットは {1} です。</translation>
    </message>
    <message>
        <source>Try another stick, or Intel&apos;s 2021.4.2 firmware. If the fault stays, replace layer {0}.</source>
        <translation>別のスティックか、Intel の 2021.4.2 ファームウェアを試してください。直らなければレイヤー {0} を置き換えてください。</translation>
    </message>
    <message>
        <source>Turns a depthwise convolution into full ones over groups of channels, which the hardware engine can run.</source>
        <translation>デプスワイズ畳み込みを、ハードウェアエンジンで実行できるチャネル群ごとの通常の畳み込みに変えます。</translation>
    </message>
    <message>
        <source>Turns a loop over one LSTM cell into an LSTM sequence.</source>
        <translation>1 つの LSTM セルを回すループを LSTM シーケンスに変えます。</translation>
    </message>
    <message>
        <source>Turns concatenations, splits, crops and reshapes into views of one buffer, adding a Copy where a tensor cannot be a view.</source>
        <translation>連結、分割、切り抜き、形状変更を 1 つのバッファーのビューに変え、ビューにできないテンソルには Copy を加えます。</translation>
    </message>
    <message>
        <source>Turns deconvolutions into an upsampling and a convolution, which the hardware engine can run.</source>
        <translation>逆畳み込みを、ハードウェアエンジンで実行できるアップサンプリングと畳み込みに変えます。</translation>
    </message>
    <message>
        <source>Turns each dilated convolution into dense ones over interleaved parts of its input, for the hardware engine.</source>
        <translation>ハードウェアエンジン向けに、膨張畳み込みを入力の互い違いの部分に対する通常の畳み込みに変えます。</translation>
    </message>
    <message>
        <source>Turns each global average pooling that the hardware engine did not take into a reduction.</source>
        <translation>ハードウェアエンジンが引き受けなかったグローバル平均プーリングを縮約に変えます。</translation>
    </message>
    <message>
        <source>Turns each three-dimensional convolution into sums of two-dimensional ones.</source>
        <translation>3 次元の畳み込みを 2 次元の畳み込みの和に変えます。</translation>
    </message>
    <message>
        <source>Turns each three-dimensional pooling into two-dimensional ones and element-wise stages.</source>
        <translation>3 次元のプーリングを、2 次元のプーリングと要素ごとのステージに変えます。</translation>
    </message>
    <message>
        <source>Turns fully connected stages into convolutions, which the hardware engine runs faster.</source>
        <translation>全結合ステージを、ハードウェアエンジンがより速く実行できる畳み込みに変えます。</translation>
    </message>
    <message>
        <source>Turns sums and products into ScaleShift, Power and Eltwise layers.</source>
        <translation>和と積を ScaleShift、Power、Eltwise レイヤーに変えます。</translation>
    </message>
    <message>
        <source>Unless the layer saturates there anyway, change the model so that these values are within FP16&apos;s range, or cut the network before them with --output and do the rest on the host.</source>
        <translation>レイヤーがそこで元々飽和するのでなければ、値が FP16 の範囲に収まるようモデルを変更するか、--output でその手前でネットワークを切断して残りをホストで計算してください。</translation>
    </message>
    <message>
        <source>Uploaded {0} ({1} bytes, release {2})</source>
        <translation>{0} を転送 ({1} バイト、リリース {2})</translation>
    </message>
    <message>
        <source>With taps, the device gave another result for {0} than without, so the stages&apos; figures may not be those of the run without taps.</source>
        <translation>タップの有無でデバイスの {0} の結果が変わったため、各ステージの数値はタップなしの実行と異なる可能性があります。</translation>
    </message>
    <message>
        <source>Writes the descriptors that the hardware engine runs.</source>
        <translation>ハードウェアエンジンが実行するディスクリプターを書き出します。</translation>
    </message>
    <message>
        <source>You have no permission to open {0}, the stick {1}. Install Stagescope&apos;s udev rule; over SSH, also join the group plugdev.</source>
        <translation>{0} (スティック {1}) を開く権限がありません。Stagescope の udev ルールをインストールしてください。SSH 経由の場合は plugdev グループにも参加してください。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list of numbers such as 123.7,116.3,103.5</source>
        <translation>「{0}」は 123.7,116.3,103.5 のような数値のリストではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape such as 1,3,224,224</source>
        <translation>「{0}」は 1,3,224,224 のような形状ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form KEY=VALUE</source>
        <translation>「{0}」は KEY=VALUE の形式ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form NAME:VALUE</source>
        <translation>「{0}」は NAME:VALUE の形式ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}</source>
        <translation>「{0}」は {1} のいずれでもありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not the size of an axis</source>
        <translation>「{0}」は軸のサイズではありません</translation>
    </message>
    <message>
        <source>a DetectionOutput has the unknown code type {0}</source>
        <translation>DetectionOutput のコードタイプ {0} は不明です</translation>
    </message>
    <message>
        <source>a blob can only be written after all passes have run</source>
        <translation>blob はすべてのパスを実行した後でなければ書き出せません</translation>
    </message>
    <message>
        <source>a blob has no source network: run it --on simulator or usb</source>
        <translation>blob にはソースネットワークがありません。--on simulator または usb で実行してください</translation>
    </message>
    <message>
        <source>a constant lies outside the blob</source>
        <translation>定数が blob の外にあります</translation>
    </message>
    <message>
        <source>a constant of {0} reaches {1}, which the blob cuts off at FP16&apos;s limit of 65504</source>
        <translation>{0} の定数が {1} に達しており、blob では FP16 の上限 65504 で切り詰められます</translation>
    </message>
    <message>
        <source>a count of {0} is impossible</source>
        <translation>個数 {0} はありえません</translation>
    </message>
    <message>
        <source>a descriptor cannot pool {0}x{1} results of its convolution</source>
        <translation>ディスクリプターは畳み込みの結果を {0}x{1} でプーリングできません</translation>
    </message>
    <message>
        <source>a descriptor in mode {0} cannot make {1} channels from channel {2} on</source>
        <translation>モード {0} のディスクリプターは、チャネル {2} から {1} チャネルを作れません</translation>
    </message>
    <message>
        <source>a descriptor names buffer {0} of {1}</source>
        <translation>ディスクリプターが {1} 個中のバッファー {0} を指しています</translation>
    </message>
    <message>
        <source>a descriptor writes to buffer {0}, which is no output</source>
        <translation>ディスクリプターが、出力ではないバッファー {0} に書き込んでいます</translation>
    </message>
    <message>
        <source>a descriptor&apos;s window cannot have a size or step of {0}</source>
        <translation>ディスクリプターのウィンドウのサイズやステップは {0} にできません</translation>
    </message>
    <message>
        <source>a dims order of rank {0} cannot take {1} sizes</source>
        <translation>ランク {0} の次元順序に {1} 個のサイズは指定できません</translation>
    </message>
    <message>
        <source>a fully connected descriptor with {0} inputs and {1} outputs does not continue the sums before it</source>
        <translation>入力 {0} 個、出力 {1} 個の全結合ディスクリプターが、直前の和の続きになっていません</translation>
    </message>
    <message>
        <source>a hardware stage has no parameters</source>
        <translation>ハードウェアステージにパラメーターがありません</translation>
    </message>
    <message>
        <source>a hardware stage is injected into another</source>
        <translation>ハードウェアステージが別のハードウェアステージに注入されています</translation>
    </message>
    <message>
        <source>a kernel that spans {0} does not fit an input of {1}, padding included</source>
        <translation>幅 {0} のカーネルは、パディング込みで {1} の入力に収まりません</translation>
    </message>
    <message>
        <source>a later release of Stagescope saved it as version {0}, and this one reads only up to version {1}; update Stagescope to open it</source>
        <translation>新しい Stagescope がバージョン {0} で保存したもので、このリリースが読めるのはバージョン {1} までです。開くには Stagescope を更新してください</translation>
    </message>
    <message>
        <source>a layer next to it was rewritten</source>
        <translation>隣のレイヤーが書き換えられました</translation>
    </message>
    <message>
        <source>a length of {0} is impossible</source>
        <translation>長さ {0} はありえません</translation>
    </message>
    <message>
        <source>a mean or scale of {0} values does not fit an input of shape {1}: give 1, {2} or {3}</source>
        <translation>{0} 個の値の平均またはスケールは形状 {1} の入力に合いません。1 個、{2} 個、{3} 個のいずれかを指定してください</translation>
    </message>
    <message>
        <source>a packet of {0} bytes does not fit the stream {1}.</source>
        <translation>{0} バイトのパケットはストリーム {1} に収まりません。</translation>
    </message>
    <message>
        <source>a padded plane of {0} bytes exceeds the limit of {1} for pooling</source>
        <translation>パディング後 {0} バイトの平面が、プーリングの上限 {1} を超えます</translation>
    </message>
    <message>
        <source>a part of shape {0} reaches outside a tensor of shape {1}</source>
        <translation>形状 {0} の部分が形状 {1} のテンソルの外にはみ出します</translation>
    </message>
    <message>
        <source>a picture can be saved as .svg, .pdf or .png, but not as .{0}</source>
        <translation>画像は .svg、.pdf、.png で保存できますが、.{0} では保存できません</translation>
    </message>
    <message>
        <source>a picture cannot be divided by zero</source>
        <translation>画像をゼロで割ることはできません</translation>
    </message>
    <message>
        <source>a plane under 64 rows high is {0} pixels wide, and the engine fails above {1}</source>
        <translation>高さ 64 行未満の平面の幅が {0} ピクセルで、{1} を超えるとエンジンが誤動作します</translation>
    </message>
    <message>
        <source>a port that holds data of shape {0} cannot take shape {1}</source>
        <translation>形状 {0} のデータを持つポートは形状 {1} にできません</translation>
    </message>
    <message>
        <source>a recurrent cell cannot have the activation &quot;{0}&quot;</source>
        <translation>再帰セルに活性化「{0}」は使えません</translation>
    </message>
    <message>
        <source>a region at {0} reaches outside a tensor {1}</source>
        <translation>{0} の領域がテンソル {1} の外にはみ出します</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>スカラーは行列として乗算できません</translation>
    </message>
    <message>
        <source>a side of {0} pixels exceeds the limit of {1}</source>
        <translation>1 辺 {0} ピクセルが上限 {1} を超えます</translation>
    </message>
    <message>
        <source>a slice can have only one ellipsis</source>
        <translation>スライスの省略記号は 1 つまでです</translation>
    </message>
    <message>
        <source>a slice cannot have a step of 0</source>
        <translation>スライスのステップは 0 にできません</translation>
    </message>
    <message>
        <source>a tensor has its place from the first stage that writes it to the last that reads it</source>
        <translation>テンソルは、最初に書き込むステージから最後に読むステージまで場所を占めます</translation>
    </message>
    <message>
        <source>a tensor has more axes than the limit of {0}</source>
        <translation>テンソルの軸の数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has a dims order of rank {1}</source>
        <translation>ランク {0} のテンソルにランク {1} の次元順序が付いています</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no axis {1}</source>
        <translation>ランク {0} のテンソルに軸 {1} はありません</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no position {1}</source>
        <translation>ランク {0} のテンソルに位置 {1} はありません</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot be reorganised with stride {1}</source>
        <translation>形状 {0} のテンソルはストライド {1} で再編成できません</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot have the strides {1}</source>
        <translation>形状 {0} のテンソルはストライド {1} を持てません</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot take shape {1}</source>
        <translation>形状 {0} のテンソルは形状 {1} にできません</translation>
    </message>
    <message>
        <source>a tensor of shape {0} has too few axes</source>
        <translation>形状 {0} のテンソルは軸が少なすぎます</translation>
    </message>
    <message>
        <source>a tensor of shape {0} is impossible, or past the limit of 2 GiB</source>
        <translation>形状 {0} のテンソルはありえないか、上限の 2 GiB を超えています</translation>
    </message>
    <message numerus="yes">
        <source>a tensor of shape {1} should have {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;a tensor of shape {1} should have {0} axis&quot;</extracomment>
        <translation>
            <numerusform>形状 {1} のテンソルには軸が {0} 個必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>a tensor of unspecified precision has no values</source>
        <translation>精度が未指定のテンソルには値がありません</translation>
    </message>
    <message>
        <source>a tensor of {0} bytes cannot lie at offset {1} of {2}, which has {3} bytes</source>
        <translation>{0} バイトのテンソルは、{3} バイトしかない {2} のオフセット {1} には置けません</translation>
    </message>
    <message>
        <source>a tensor {0} cannot be copied into a tensor {1}</source>
        <translation>テンソル {0} はテンソル {1} にコピーできません</translation>
    </message>
    <message>
        <source>a tensor {0} does not hold packed weights for {1} taps from channel {2} on</source>
        <translation>テンソル {0} には、チャネル {2} からの {1} タップ分のパック済み重みがありません</translation>
    </message>
    <message>
        <source>a tensor {0} has no dimension {1}</source>
        <translation>テンソル {0} に次元 {1} はありません</translation>
    </message>
    <message>
        <source>a tensor&apos;s strides are not constant</source>
        <translation>テンソルのストライドが定数ではありません</translation>
    </message>
    <message>
        <source>a width of {0} exceeds the limit of {1} for a convolution that also pools</source>
        <translation>幅 {0} が、プーリングも行う畳み込みの上限 {1} を超えます</translation>
    </message>
    <message>
        <source>a window cannot slide over a tensor {0}</source>
        <translation>テンソル {0} の上でウィンドウを動かすことはできません</translation>
    </message>
    <message numerus="yes">
        <source>a window over {0} axes is not supported</source>
        <extracomment>{0} is the count. Singular: &quot;a window over {0} axis is not supported&quot;</extracomment>
        <translation>
            <numerusform>{0} 軸のウィンドウには対応していません</numerusform>
        </translation>
    </message>
    <message>
        <source>all inputs have a batch of {0}, which the device works through item by item</source>
        <translation>すべての入力のバッチが {0} で、デバイスは 1 要素ずつ処理します</translation>
    </message>
    <message numerus="yes">
        <source>all {0} inputs of {1} are constants, so they are joined now</source>
        <extracomment>{0} is the count. Singular: &quot;the {0} input of {1} is a constant, so it is joined now&quot;</extracomment>
        <translation>
            <numerusform>{1} の {0} 個の入力はすべて定数なので、この時点で連結します</numerusform>
        </translation>
    </message>
    <message>
        <source>an ONNX file says itself where its weights are</source>
        <translation>ONNX ファイルは重みの場所を自身で示します</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be cut into blocks of {1}</source>
        <translation>サイズ {0} の軸はサイズ {1} のブロックに分けられません</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be split into {1} equal parts</source>
        <translation>サイズ {0} の軸は {1} 等分できません</translation>
    </message>
    <message>
        <source>an input is missing</source>
        <translation>入力が足りません</translation>
    </message>
    <message numerus="yes">
        <source>an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>{1} の入力または和が FP16 の上限 65504 を超えるため、{2} 個の値のうち {0} 個が有限でなくなります</numerusform>
        </translation>
    </message>
    <message>
        <source>an input that it needs is left out</source>
        <translation>必要な入力が省略されています</translation>
    </message>
    <message>
        <source>an option names the port {0}, but there are only {1}</source>
        <translation>オプションでポート {0} が指定されていますが、あるのは {1} だけです</translation>
    </message>
    <message>
        <source>an option names {0}, but it can only name {1}</source>
        <translation>オプションで {0} が指定されていますが、指定できるのは {1} だけです</translation>
    </message>
    <message>
        <source>another edge leads to the same port</source>
        <translation>別のエッジが同じポートにつながっています</translation>
    </message>
    <message>
        <source>another layer has id {0} too</source>
        <translation>別のレイヤーも id {0} を持っています</translation>
    </message>
    <message>
        <source>answering the first PING</source>
        <translation>最初の PING への応答</translation>
    </message>
    <message>
        <source>attribute {0} is &quot;{1}&quot;, but should be one of: {2}</source>
        <translation>属性 {0} は「{1}」ですが、次のいずれかである必要があります: {2}</translation>
    </message>
    <message>
        <source>attribute {0} is missing</source>
        <translation>属性 {0} がありません</translation>
    </message>
    <message>
        <source>attribute {0} should be a number, but is &quot;{1}&quot;</source>
        <translation>属性 {0} は数値のはずですが、「{1}」です</translation>
    </message>
    <message>
        <source>attribute {0} should be a whole number, but is &quot;{1}&quot;</source>
        <translation>属性 {0} は整数のはずですが、「{1}」です</translation>
    </message>
    <message>
        <source>attribute {0} should be true or false, but is &quot;{1}&quot;</source>
        <translation>属性 {0} は true か false のはずですが、「{1}」です</translation>
    </message>
    <message>
        <source>before any pass has run, {0} is {1} off the expected tensor</source>
        <translation>どのパスも実行していない時点で、{0} は期待テンソルとの誤差が {1} です</translation>
    </message>
    <message>
        <source>bias {0} fused into the convolution {1}</source>
        <translation>バイアス {0} を畳み込み {1} に融合しました</translation>
    </message>
    <message>
        <source>bias {0} fused into the fully connected layer {1}</source>
        <translation>バイアス {0} を全結合レイヤー {1} に融合しました</translation>
    </message>
    <message>
        <source>both sides of {0} now have the same type</source>
        <translation>{0} の両側が同じ型になりました</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>cannot open the project {0}: {1}</source>
        <translation>プロジェクト {0} を開けません: {1}</translation>
    </message>
    <message>
        <source>cannot read the blob {0}: {1}</source>
        <translation>blob {0} を読み込めません: {1}</translation>
    </message>
    <message>
        <source>cannot read {0} as a picture: {1}</source>
        <translation>{0} を画像として読み込めません: {1}</translation>
    </message>
    <message>
        <source>cannot read {0} in {1}: {2}</source>
        <translation>{1} 内の {0} を読み込めません: {2}</translation>
    </message>
    <message>
        <source>cannot read {0}: {1}</source>
        <translation>{0} を読み込めません: {1}</translation>
    </message>
    <message>
        <source>cannot write to standard output: {0}</source>
        <translation>標準出力に書き込めません: {0}</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation>{0} に書き込めません: {1}</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>終了処理</translation>
    </message>
    <message>
        <source>constant {0} has no values</source>
        <translation>定数 {0} に値がありません</translation>
    </message>
    <message>
        <source>constant {0} has {1} bytes instead of {2}</source>
        <translation>定数 {0} が {2} バイトではなく {1} バイトです</translation>
    </message>
    <message>
        <source>data {0} cannot be a view of itself</source>
        <translation>データ {0} は自分自身のビューにはなれません</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while a stage uses it</source>
        <translation>ステージが使用している間はデータ {0} を削除できません</translation>
    </message>
    <message>
        <source>dims order {0} cannot become {1}</source>
        <translation>次元順序 {0} は {1} にできません</translation>
    </message>
    <message>
        <source>dims order {0} has no dimension {1}</source>
        <translation>次元順序 {0} に次元 {1} はありません</translation>
    </message>
    <message numerus="yes">
        <source>each SHAVE needs a CMX slice: with {0} slices the nearest valid number of SHAVEs is {0}</source>
        <extracomment>{0} is the count. Singular: &quot;each SHAVE needs a CMX slice: with {0} slice the nearest valid number of SHAVEs is {0}&quot;</extracomment>
        <translation>
            <numerusform>SHAVE ごとに CMX スライスが 1 個必要です。スライス {0} 個の場合、最も近い有効な SHAVE 数は {0} です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>each of its {0} output planes is a sum of up to {1} two-dimensional convolutions, which the hardware can run</source>
        <extracomment>{0} is the count. Singular: &quot;its {0} output plane is a sum of up to {1} two-dimensional convolutions, which the hardware can run&quot;</extracomment>
        <translation>
            <numerusform>{0} 個の出力平面はそれぞれ、ハードウェアで実行できる最大 {1} 個の 2 次元畳み込みの和です</numerusform>
        </translation>
    </message>
    <message>
        <source>element type &quot;{0}&quot; is not supported</source>
        <translation>要素型「{0}」には対応していません</translation>
    </message>
    <message>
        <source>expected and observed tensors belong to one input, not to a folder of them</source>
        <translation>期待テンソルと実測テンソルは 1 つの入力に対応するもので、入力のフォルダーには使えません</translation>
    </message>
    <message>
        <source>expected tensors</source>
        <translation>期待テンソル</translation>
    </message>
    <message>
        <source>extract needs --from LAYER and -o OUT.xml</source>
        <translation>extract には --from LAYER と -o OUT.xml が必要です</translation>
    </message>
    <message>
        <source>extract needs the network&apos;s IR: a blob has no layers</source>
        <translation>extract にはネットワークの IR が必要です。blob にはレイヤーがありません</translation>
    </message>
    <message>
        <source>given the same inputs, the device&apos;s result for stage {0} ({1}) is {2} off the simulator&apos;s</source>
        <translation>同じ入力に対して、デバイスのステージ {0} ({1}) の結果はシミュレーターとの誤差が {2} です</translation>
    </message>
    <message>
        <source>graphs are nested deeper than the limit of {0}</source>
        <translation>グラフの入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>hardware stage {0} needs it in CMX</source>
        <translation>ハードウェアステージ {0} には、これが CMX にある必要があります</translation>
    </message>
    <message>
        <source>hardware stage {0} reads faster from CMX, and there is room</source>
        <translation>ハードウェアステージ {0} は CMX からのほうが速く読め、空きもあります</translation>
    </message>
    <message>
        <source>hardware stage {0} writes to CMX, where all of {1} may not fit</source>
        <translation>ハードウェアステージ {0} は CMX に書き込みますが、{1} 全体は収まらないかもしれません</translation>
    </message>
    <message>
        <source>in stage {0}, {1}</source>
        <translation>ステージ {0} で、{1}</translation>
    </message>
    <message>
        <source>index {0} is outside an axis of size {1}</source>
        <translation>インデックス {0} はサイズ {1} の軸の範囲外です</translation>
    </message>
    <message>
        <source>indices of shape {0} do not fit data of shape {1}</source>
        <translation>形状 {0} のインデックスは形状 {1} のデータに合いません</translation>
    </message>
    <message>
        <source>infinitely far</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>input {0} cannot be divided by zero</source>
        <translation>入力 {0} をゼロで割ることはできません</translation>
    </message>
    <message>
        <source>input {0} has been given no values</source>
        <translation>入力 {0} に値が与えられていません</translation>
    </message>
    <message>
        <source>input {0} has no elements</source>
        <translation>入力 {0} に要素がありません</translation>
    </message>
    <message>
        <source>input {0} has no mean for channel {1}</source>
        <translation>入力 {0} のチャネル {1} に平均がありません</translation>
    </message>
    <message>
        <source>input {0} has open dimensions ({1}); give all its sizes with --shape {0}=...</source>
        <translation>入力 {0} に未確定の次元があります ({1})。--shape {0}=... ですべてのサイズを指定してください</translation>
    </message>
    <message>
        <source>input {0} has the shape {1}; the network wants {2}</source>
        <translation>入力 {0} の形状は {1} です。ネットワークが必要とするのは {2} です</translation>
    </message>
    <message>
        <source>input {0} is missing; the network wants {1}</source>
        <translation>入力 {0} がありません。ネットワークが必要とするのは {1} です</translation>
    </message>
    <message>
        <source>input {0} is not a floating tensor with channels, so it cannot be preprocessed</source>
        <translation>入力 {0} はチャネルを持つ浮動小数点テンソルではないため、前処理できません</translation>
    </message>
    <message>
        <source>input {0} should hold one value</source>
        <translation>入力 {0} の値は 1 つである必要があります</translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels, but {2} values are given for them</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel, but {2} values are given for them&quot;</extracomment>
        <translation>
            <numerusform>入力 {1} は {0} チャネルですが、値が {2} 個指定されています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels; only 3 can be reversed</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel; only 3 can be reversed&quot;</extracomment>
        <translation>
            <numerusform>入力 {1} は {0} チャネルです。逆順にできるのは 3 チャネルの場合だけです</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs, outputs and constants lie end to end, in the order in which they were made</source>
        <translation>入力、出力、定数は作成順に隙間なく並びます</translation>
    </message>
    <message>
        <source>it answered with the error status {0}.</source>
        <translation>エラーステータス {0} を返しました。</translation>
    </message>
    <message>
        <source>it asked for a reset.</source>
        <translation>リセットを要求してきました。</translation>
    </message>
    <message>
        <source>it asks for {0} of {1} values</source>
        <translation>{1} 個の値から {0} 個を求めています</translation>
    </message>
    <message>
        <source>it averages the whole {0}x{1} plane, for which the SHAVEs have a faster routine</source>
        <translation>{0}x{1} の平面全体を平均しており、SHAVE にはそのための高速なルーチンがあります</translation>
    </message>
    <message>
        <source>it cannot give the blob the SHAVEs and CMX slices that it wants. Compile with fewer: --shaves and --cmx-slices.</source>
        <translation>blob が要求する SHAVE と CMX スライスを用意できません。--shaves と --cmx-slices を減らしてコンパイルしてください。</translation>
    </message>
    <message>
        <source>it cannot take the batch of {0}</source>
        <translation>{0} のバッチを扱えません</translation>
    </message>
    <message>
        <source>it cannot use the hardware: {0}</source>
        <translation>ハードウェアを使えません: {0}</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1} in each turn of {2}</source>
        <translation>{2} の各反復で {0} レイヤー {1} を計算します</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1}</source>
        <translation>{0} レイヤー {1} を計算します</translation>
    </message>
    <message>
        <source>it crops the batch, which the stick runs item by item</source>
        <translation>バッチを切り抜いていますが、スティックはバッチを 1 要素ずつ実行します</translation>
    </message>
    <message>
        <source>it does not give its version</source>
        <translation>バージョンが記載されていません</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>理由は示されませんでした</translation>
    </message>
    <message>
        <source>it gave the stream {0} an id that is taken.</source>
        <translation>ストリーム {0} に使用済みの id を割り当てました。</translation>
    </message>
    <message numerus="yes">
        <source>it gives {0} bounds for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it gives {0} bound for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>軸 {1} 個に対して境界が {0} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>it had a single descriptor, and MYRIAD_HW_EXTRA_SPLIT asks for more</source>
        <translation>ディスクリプターが 1 つだけで、MYRIAD_HW_EXTRA_SPLIT はそれ以上を求めます</translation>
    </message>
    <message>
        <source>it has a batch of {0}</source>
        <translation>バッチサイズが {0} です</translation>
    </message>
    <message>
        <source>it has been given no values</source>
        <translation>値が与えられていません</translation>
    </message>
    <message>
        <source>it has more than {0} inputs or outputs</source>
        <translation>入力または出力が {0} 個を超えています</translation>
    </message>
    <message>
        <source>it has no body</source>
        <translation>本体がありません</translation>
    </message>
    <message>
        <source>it has no input {0}</source>
        <translation>入力 {0} がありません</translation>
    </message>
    <message>
        <source>it has no layers</source>
        <translation>レイヤーがありません</translation>
    </message>
    <message>
        <source>it has no memory for the stream {0}, of {1} bytes.</source>
        <translation>{1} バイトのストリーム {0} のためのメモリがありません。</translation>
    </message>
    <message>
        <source>it has no output {0}</source>
        <translation>出力 {0} がありません</translation>
    </message>
    <message>
        <source>it has no prior boxes</source>
        <translation>事前ボックスがありません</translation>
    </message>
    <message>
        <source>it has no weights</source>
        <translation>重みがありません</translation>
    </message>
    <message>
        <source>it has no {0}</source>
        <translation>{0} がありません</translation>
    </message>
    <message>
        <source>it has the unknown code_type {0}</source>
        <translation>code_type {0} は不明です</translation>
    </message>
    <message>
        <source>it has the unknown mode {0}</source>
        <translation>モード {0} は不明です</translation>
    </message>
    <message>
        <source>it has the unknown post-operation {0}</source>
        <translation>後処理 {0} は不明です</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs, but its need is {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE, but its need is {1}&quot;</extracomment>
        <translation>
            <numerusform>SHAVE は {0} 個ですが、要求は {1} です</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} box coordinates for {1} priors</source>
        <translation>事前ボックス {1} 個に対してボックス座標が {0} 個です</translation>
    </message>
    <message>
        <source>it has {0} bytes, but its shape needs {1}</source>
        <translation>{0} バイトありますが、形状には {1} バイト必要です</translation>
    </message>
    <message>
        <source>it has {0} confidences for {1} priors and {2} classes</source>
        <translation>事前ボックス {1} 個、クラス {2} 個に対して信頼度が {0} 個です</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs 3 or 5</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs 3 or 5&quot;</extracomment>
        <translation>
            <numerusform>入力が {0} 個ですが、3 個か 5 個必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs at least {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs at least {1}&quot;</extracomment>
        <translation>
            <numerusform>入力が {0} 個ですが、少なくとも {1} 個必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but takes {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but takes {1}&quot;</extracomment>
        <translation>
            <numerusform>入力が {0} 個ありますが、取るのは {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} layers, past the limit of {1}</source>
        <translation>レイヤーが {0} 個あり、上限の {1} を超えています</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} lengths for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} length for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>バッチ {1} に対して長さが {0} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} offsets for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} offset for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>軸 {1} 個に対してオフセットが {0} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} outputs, but gives {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} output, but gives {1}&quot;</extracomment>
        <translation>
            <numerusform>出力が {0} 個ありますが、返すのは {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} stages, and the limit is {1}</source>
        <translation>ステージが {0} 個ありますが、上限は {1} です</translation>
    </message>
    <message>
        <source>it has {0} values, but its shape needs {1}</source>
        <translation>値が {0} 個ありますが、形状には {1} 個必要です</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights for {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight for {1} channels&quot;</extracomment>
        <translation>
            <numerusform>{1} チャネルに対して重みが {0} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights, but needs {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight, but needs {1}&quot;</extracomment>
        <translation>
            <numerusform>重みが {0} 個ありますが、必要なのは {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>it holds a result of layer {0}</source>
        <translation>レイヤー {0} の結果を保持します</translation>
    </message>
    <message>
        <source>it holds pickled objects, and not those of a dump of cross_check_tool</source>
        <translation>pickle されたオブジェクトを含んでいますが、cross_check_tool のダンプのものではありません</translation>
    </message>
    <message>
        <source>it holds the loop {0}, but the stick cannot nest loops</source>
        <translation>ループ {0} を含んでいますが、スティックはループを入れ子にできません</translation>
    </message>
    <message>
        <source>it holds too many streams open.</source>
        <translation>開いているストリームが多すぎます。</translation>
    </message>
    <message>
        <source>it is a constant of the network</source>
        <translation>ネットワークの定数です</translation>
    </message>
    <message>
        <source>it is a depthwise deconvolution</source>
        <translation>デプスワイズ逆畳み込みです</translation>
    </message>
    <message>
        <source>it is an input of the network</source>
        <translation>ネットワークの入力です</translation>
    </message>
    <message>
        <source>it is an input or output of the blob</source>
        <translation>blob の入力または出力です</translation>
    </message>
    <message>
        <source>it is an output of the network</source>
        <translation>ネットワークの出力です</translation>
    </message>
    <message>
        <source>it is both dilated and depthwise</source>
        <translation>膨張付きで、かつデプスワイズです</translation>
    </message>
    <message>
        <source>it is cut short: it has {0} of its {1} bytes</source>
        <translation>途中で切れています。{1} バイト中 {0} バイトしかありません</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>it is dilated and has a batch of {0}</source>
        <translation>膨張付きで、バッチサイズが {0} です</translation>
    </message>
    <message>
        <source>it is dilated and its data is not in NCHW order</source>
        <translation>膨張付きで、データが NCHW 順ではありません</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容が空です</translation>
    </message>
    <message>
        <source>it is in training mode</source>
        <translation>学習モードになっています</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>UTF-8 のテキストではありません</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>NumPy の配列ではありません</translation>
    </message>
    <message>
        <source>it is not an ONNX file, or it is cut short or damaged</source>
        <translation>ONNX ファイルではないか、途中で切れているか、破損しています</translation>
    </message>
    <message>
        <source>it is not an OpenVINO IR: its root element is &lt;{0}&gt;, not &lt;net&gt;</source>
        <translation>OpenVINO IR ではありません。ルート要素が &lt;net&gt; ではなく &lt;{0}&gt; です</translation>
    </message>
    <message>
        <source>it is not valid JSON at line {0}: {1}</source>
        <translation>{0} 行目が有効な JSON ではありません: {1}</translation>
    </message>
    <message>
        <source>it is of opset {0}, and is supported from opset {1} on</source>
        <translation>opset {0} のものですが、対応しているのは opset {1} 以降です</translation>
    </message>
    <message>
        <source>it is out of memory. Try --streams 1, a smaller --shape, or cut the network with --output.</source>
        <translation>メモリが不足しています。--streams 1 や小さい --shape を試すか、--output でネットワークを切断してください。</translation>
    </message>
    <message>
        <source>it is part of the network as it was read</source>
        <translation>読み込んだままのネットワークの一部です</translation>
    </message>
    <message>
        <source>it is stage {0} of the blob</source>
        <translation>blob のステージ {0} です</translation>
    </message>
    <message>
        <source>it is too short for an array of shape {0}</source>
        <translation>形状 {0} の配列には短すぎます</translation>
    </message>
    <message>
        <source>it keeps sending requests and takes no responses.</source>
        <translation>要求を送り続け、応答を受け取りません。</translation>
    </message>
    <message numerus="yes">
        <source>it makes {0} elements of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it makes {0} element of {1}&quot;</extracomment>
        <translation>
            <numerusform>{1} 個の要素から {0} 個の要素を作ろうとしています</numerusform>
        </translation>
    </message>
    <message>
        <source>it names an axis twice</source>
        <translation>同じ軸が 2 回指定されています</translation>
    </message>
    <message>
        <source>it names no model in the field model.path</source>
        <translation>フィールド model.path にモデルが指定されていません</translation>
    </message>
    <message>
        <source>it needs {0} bytes from offset {1}, but {2} has only {3}</source>
        <translation>オフセット {1} から {0} バイト必要ですが、{2} は {3} バイトしかありません</translation>
    </message>
    <message>
        <source>it needs {0} in order {1}, not {2}</source>
        <translation>{0} の順序は {2} ではなく {1} である必要があります</translation>
    </message>
    <message numerus="yes">
        <source>it needs {0} inputs</source>
        <extracomment>{0} is the count. Singular: &quot;it needs {0} input&quot;</extracomment>
        <translation>
            <numerusform>入力が {0} 個必要です</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs {0} with strides {1}, not {2}</source>
        <translation>{0} のストライドは {2} ではなく {1} である必要があります</translation>
    </message>
    <message numerus="yes">
        <source>it pools each plane on its own, which the hardware can do, and then up to {0} planes together</source>
        <extracomment>{0} is the count. Singular: &quot;it pools each plane on its own, which the hardware can do, and then up to {0} plane together&quot;</extracomment>
        <translation>
            <numerusform>まず各平面を単独でプーリングし (ハードウェアで可能)、次に最大 {0} 枚の平面をまとめてプーリングします</numerusform>
        </translation>
    </message>
    <message>
        <source>it refused {0}.</source>
        <translation>{0} を拒否しました。</translation>
    </message>
    <message>
        <source>it released more than it was sent.</source>
        <translation>受け取った以上の量を解放しました。</translation>
    </message>
    <message>
        <source>it runs on SHAVEs, because {0}</source>
        <translation>SHAVE で実行します。理由: {0}</translation>
    </message>
    <message>
        <source>it runs on the SHAVEs: {0}</source>
        <translation>SHAVE で実行します: {0}</translation>
    </message>
    <message numerus="yes">
        <source>it runs on the hardware engine, {1} inputs and {0} outputs at a time</source>
        <extracomment>{0} is the count. Singular: &quot;it runs on the hardware engine, {1} inputs and {0} output at a time&quot;</extracomment>
        <translation>
            <numerusform>ハードウェアエンジンで、入力 {1} 個、出力 {0} 個ずつ実行します</numerusform>
        </translation>
    </message>
    <message>
        <source>it seems to hang (the watchdog&apos;s pings timed out).</source>
        <translation>ハングしているようです (ウォッチドッグの ping がタイムアウト)。</translation>
    </message>
    <message>
        <source>it seems to hang (timed out after {0} s with no answer).</source>
        <translation>ハングしているようです ({0} 秒間応答がなくタイムアウト)。</translation>
    </message>
    <message>
        <source>it sent READ, which never goes over the wire.</source>
        <translation>通信路に流れるはずのない READ を送ってきました。</translation>
    </message>
    <message>
        <source>it sent a packet of {0} bytes, for which the stream {1} has no room.</source>
        <translation>ストリーム {1} に収まらない {0} バイトのパケットを送ってきました。</translation>
    </message>
    <message>
        <source>it sent a response to {0}, which was not asked.</source>
        <translation>要求していない {0} への応答を送ってきました。</translation>
    </message>
    <message>
        <source>it sent an event of the unknown type {0}.</source>
        <translation>不明な種類 {0} のイベントを送ってきました。</translation>
    </message>
    <message>
        <source>it sent more bytes than it had announced.</source>
        <translation>予告より多くのバイトを送ってきました。</translation>
    </message>
    <message>
        <source>it sent {0} for the unknown stream {1}.</source>
        <translation>不明なストリーム {1} に対して {0} を送ってきました。</translation>
    </message>
    <message>
        <source>it should have one blob</source>
        <translation>blob は 1 つである必要があります</translation>
    </message>
    <message>
        <source>it should have one output port</source>
        <translation>出力ポートは 1 つである必要があります</translation>
    </message>
    <message>
        <source>it shows {0} to the host</source>
        <translation>{0} をホストに見せます</translation>
    </message>
    <message>
        <source>it slices more than 32 axes</source>
        <translation>32 個を超える軸をスライスしています</translation>
    </message>
    <message>
        <source>it stays a deconvolution: {0}</source>
        <translation>逆畳み込みのままにします: {0}</translation>
    </message>
    <message>
        <source>it stays in DDR, or else {0}</source>
        <translation>DDR に残します。そうしないと、{0}</translation>
    </message>
    <message numerus="yes">
        <source>it turns {0} elements into {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it turns {0} element into {1}&quot;</extracomment>
        <translation>
            <numerusform>{0} 個の要素を {1} 個に変えています</numerusform>
        </translation>
    </message>
    <message>
        <source>it wants more than 2 GiB of memory</source>
        <translation>2 GiB を超えるメモリを要求しています</translation>
    </message>
    <message numerus="yes">
        <source>it wants {0} SHAVEs and {1} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;it wants {0} SHAVE and {1} CMX slices&quot;</extracomment>
        <translation>
            <numerusform>SHAVE {0} 個と CMX スライス {1} 個を要求しています</numerusform>
        </translation>
    </message>
    <message>
        <source>it was unplugged, or it disconnected because it crashed or lost power. Plug it in again, if possible through a powered hub.</source>
        <translation>抜かれたか、クラッシュまたは電源断で切断されました。できればセルフパワーのハブ経由で挿し直してください。</translation>
    </message>
    <message>
        <source>it would need {0} bytes of scratch memory</source>
        <translation>{0} バイトの作業メモリが必要になります</translation>
    </message>
    <message>
        <source>its alt_width asks for rows of {0} instead of {1}</source>
        <translation>alt_width が、行の長さを {1} ではなく {0} にするよう求めています</translation>
    </message>
    <message>
        <source>its attribute {0} has the wrong type</source>
        <translation>属性 {0} の型が正しくありません</translation>
    </message>
    <message>
        <source>its attribute {0} is {1}, which does not fit 32 bits</source>
        <translation>属性 {0} は {1} で、32 ビットに収まりません</translation>
    </message>
    <message>
        <source>its axes must be a constant list of at most {0} numbers</source>
        <translation>軸は {0} 個以下の数からなる定数リストである必要があります</translation>
    </message>
    <message>
        <source>its axis must be one number</source>
        <translation>軸は 1 つの数である必要があります</translation>
    </message>
    <message>
        <source>its blank index must be one number</source>
        <translation>ブランクのインデックスは 1 つの数である必要があります</translation>
    </message>
    <message>
        <source>its body has the {0} layer {1}: {2}</source>
        <translation>本体に {0} レイヤー {1} があります: {2}</translation>
    </message>
    <message>
        <source>its body has too few outputs</source>
        <translation>本体の出力が足りません</translation>
    </message>
    <message>
        <source>its boxes and variances are {0} values, but its output is {1}</source>
        <translation>ボックスと分散は {0} 個の値ですが、出力は {1} です</translation>
    </message>
    <message>
        <source>its data has no batch dimension</source>
        <translation>データにバッチ次元がありません</translation>
    </message>
    <message>
        <source>its depth {0} does not fit its output</source>
        <translation>深さ {0} が出力に合いません</translation>
    </message>
    <message>
        <source>its equation does not fit its inputs</source>
        <translation>式が入力に合いません</translation>
    </message>
    <message>
        <source>its factor along {0} is not positive</source>
        <translation>{0} 方向の倍率が正ではありません</translation>
    </message>
    <message>
        <source>its field &quot;format&quot; is not &quot;{0}&quot;</source>
        <translation>フィールド「format」が「{0}」ではありません</translation>
    </message>
    <message>
        <source>its header has no {0}</source>
        <translation>ヘッダーに {0} がありません</translation>
    </message>
    <message>
        <source>its header is cut short</source>
        <translation>ヘッダーが途中で切れています</translation>
    </message>
    <message>
        <source>its input and output differ in size</source>
        <translation>入力と出力のサイズが異なります</translation>
    </message>
    <message numerus="yes">
        <source>its input does not hold {0} steps for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;its input does not hold {0} step for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>入力にバッチ {1} の {0} ステップ分がありません</numerusform>
        </translation>
    </message>
    <message>
        <source>its input has rank {0}, but must have rank 2</source>
        <translation>入力のランクは {0} ですが、2 である必要があります</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick normalises only ranks 3 and 4</source>
        <translation>入力のランクは {0} ですが、スティックが正規化できるのはランク 3 と 4 だけです</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick pads only ranks 3 and 4</source>
        <translation>入力のランクは {0} ですが、スティックがパディングできるのはランク 3 と 4 だけです</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick resizes only ranks 3 and 4</source>
        <translation>入力のランクは {0} ですが、スティックがリサイズできるのはランク 3 と 4 だけです</translation>
    </message>
    <message>
        <source>its input is empty</source>
        <translation>入力が空です</translation>
    </message>
    <message>
        <source>its input k is empty</source>
        <translation>入力 k が空です</translation>
    </message>
    <message>
        <source>its input must have rank 3, with time on axis 0 or 1</source>
        <translation>入力はランク 3 で、時間が軸 0 か 1 にある必要があります</translation>
    </message>
    <message>
        <source>its input {0} has rank {1}, but the stick multiplies only ranks 2 to 4</source>
        <translation>入力 {0} のランクは {1} ですが、スティックが乗算できるのはランク 2 から 4 だけです</translation>
    </message>
    <message>
        <source>its input {0} is {1}, but it accepts only {2}</source>
        <translation>入力 {0} は {1} ですが、受け付けるのは {2} だけです</translation>
    </message>
    <message>
        <source>its input {0} must be a constant</source>
        <translation>入力 {0} は定数である必要があります</translation>
    </message>
    <message>
        <source>its inputs give it both {0} and {1} turns</source>
        <translation>入力から決まる反復回数が {0} と {1} で食い違います</translation>
    </message>
    <message>
        <source>its inputs or outputs are not numbered in turn</source>
        <translation>入力または出力の番号が連番ではありません</translation>
    </message>
    <message>
        <source>its kernel is dilated by {0}x{1}, and MYRIAD_HW_DILATION is off</source>
        <translation>カーネルの膨張率が {0}x{1} で、MYRIAD_HW_DILATION が無効です</translation>
    </message>
    <message>
        <source>its kernel is dilated or its output is padded</source>
        <translation>カーネルが膨張しているか、出力がパディングされています</translation>
    </message>
    <message>
        <source>its kernel of {0}x{1} is over the hardware&apos;s limit of {2}</source>
        <translation>{0}x{1} のカーネルがハードウェアの上限 {2} を超えています</translation>
    </message>
    <message>
        <source>its mean is for &quot;{0}&quot;, which is not an input</source>
        <translation>平均の対象「{0}」は入力ではありません</translation>
    </message>
    <message>
        <source>its need for SHAVEs is {0}, and it gets {1} of {2}</source>
        <translation>SHAVE の要求は {0} で、{2} 個中 {1} 個が割り当てられます</translation>
    </message>
    <message numerus="yes">
        <source>its order has {0} entries for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its order has {0} entry for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>軸 {1} 個に対して順序の項目が {0} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its output has no room for {0} detections of 7 values</source>
        <extracomment>{0} is the count. Singular: &quot;its output has no room for {0} detection of 7 values&quot;</extracomment>
        <translation>
            <numerusform>出力に、7 値の検出結果 {0} 個分の余地がありません</numerusform>
        </translation>
    </message>
    <message>
        <source>its output has size {0} along {1}, but over three axes the stick rounds down, to {2}</source>
        <translation>出力の {1} 方向のサイズは {0} ですが、3 軸の場合スティックは {2} に切り捨てます</translation>
    </message>
    <message>
        <source>its output has {0} axes, past the limit of {1}</source>
        <translation>出力の軸が {0} 個あり、上限の {1} を超えています</translation>
    </message>
    <message>
        <source>its output {0} is missing, or nothing reads it</source>
        <translation>出力 {0} がないか、どこからも読まれていません</translation>
    </message>
    <message>
        <source>its output {0} is {1}, but it gives only {2}</source>
        <translation>出力 {0} は {1} ですが、返せるのは {2} だけです</translation>
    </message>
    <message numerus="yes">
        <source>its output {1} is not a batch of {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;its output {1} is not a batch of {0} value&quot;</extracomment>
        <translation>
            <numerusform>出力 {1} は、{0} 個の値からなるバッチではありません</numerusform>
        </translation>
    </message>
    <message>
        <source>its outputs have at most {0} elements</source>
        <translation>出力の要素数が {0} 以下です</translation>
    </message>
    <message>
        <source>its padding differs between opposite sides</source>
        <translation>向かい合う辺でパディングが異なります</translation>
    </message>
    <message>
        <source>its padding is as large as its kernel</source>
        <translation>パディングがカーネルと同じ大きさです</translation>
    </message>
    <message>
        <source>its padding is not a multiple of its dilation</source>
        <translation>パディングが膨張率の倍数ではありません</translation>
    </message>
    <message>
        <source>its parameters make {0} = {1}, but its output is {2}</source>
        <translation>パラメーターからは {0} = {1} になりますが、出力は {2} です</translation>
    </message>
    <message>
        <source>its parts add up to {0}, but the axis has size {1}</source>
        <translation>各部分の合計は {0} ですが、軸のサイズは {1} です</translation>
    </message>
    <message>
        <source>its pool-method is &quot;{0}&quot;, not max or avg</source>
        <translation>pool-method が max や avg ではなく「{0}」です</translation>
    </message>
    <message>
        <source>its port map leaves no turn to run</source>
        <translation>ポートマップでは実行する反復がありません</translation>
    </message>
    <message>
        <source>its port map names layer {0}, which is not a {1}</source>
        <translation>ポートマップが指すレイヤー {0} は {1} ではありません</translation>
    </message>
    <message>
        <source>its port map names port {0}, which it does not have</source>
        <translation>ポートマップが、存在しないポート {0} を指しています</translation>
    </message>
    <message>
        <source>its port map should name each output once</source>
        <translation>ポートマップは各出力を 1 回ずつ指す必要があります</translation>
    </message>
    <message>
        <source>its port map takes parts of {0} in steps of {1} from an axis of size {2}</source>
        <translation>ポートマップが、サイズ {2} の軸からサイズ {0} の部分をステップ {1} で取っています</translation>
    </message>
    <message>
        <source>its result has a width or a height</source>
        <translation>結果に幅または高さがあります</translation>
    </message>
    <message>
        <source>its result is a single value</source>
        <translation>結果が単一の値です</translation>
    </message>
    <message>
        <source>its result is of a type that is not supported</source>
        <translation>結果の型に対応していません</translation>
    </message>
    <message>
        <source>its scale gives a fractional size, for which ONNX&apos;s tests and ONNX Runtime align the corners differently; give it sizes instead</source>
        <translation>倍率から得られるサイズが整数になりません。この場合、ONNX のテストと ONNX Runtime で角のそろえ方が異なります。代わりに sizes を指定してください</translation>
    </message>
    <message>
        <source>its sections are not where they can be</source>
        <translation>セクションがありえない位置にあります</translation>
    </message>
    <message>
        <source>its shape depends on a layer that cannot be compiled</source>
        <translation>形状が、コンパイルできないレイヤーに依存しています</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which is not yet supported by Stagescope</source>
        <translation>形状が入力 {0} の値に依存しますが、Stagescope はまだ対応していません</translation>
    </message>
    <message>
        <source>its slices of {0} do not come to the same whole number of turns as the others</source>
        <translation>{0} のスライスが、ほかと同じ整数の反復回数になりません</translation>
    </message>
    <message>
        <source>its slices reach outside {0}</source>
        <translation>スライスが {0} の外にはみ出します</translation>
    </message>
    <message>
        <source>its stage writes every output, but nothing reads output {0}</source>
        <translation>ステージはすべての出力に書き込みますが、出力 {0} はどこからも読まれていません</translation>
    </message>
    <message>
        <source>its stride of {0} is over the hardware&apos;s limit of {1}</source>
        <translation>ストライド {0} がハードウェアの上限 {1} を超えています</translation>
    </message>
    <message>
        <source>its strides, {0} across and {1} down, differ</source>
        <translation>ストライドが横 {0}、縦 {1} で異なります</translation>
    </message>
    <message>
        <source>its updates have shape {0}, but its indices {1}</source>
        <translation>更新値の形状は {0} ですが、インデックスは {1} です</translation>
    </message>
    <message>
        <source>its values are in {0}, but external data is read only from beside the model</source>
        <translation>値は {0} にありますが、外部データはモデルと同じ場所からしか読み込みません</translation>
    </message>
    <message>
        <source>its values are in {0}, which cannot be read: {1}</source>
        <translation>値は {0} にありますが、読み込めません: {1}</translation>
    </message>
    <message>
        <source>its values have the type &quot;{0}&quot;, which is not a plain number</source>
        <translation>値の型「{0}」は単純な数値ではありません</translation>
    </message>
    <message>
        <source>its {0} cannot be {1}</source>
        <translation>{0} を {1} にはできません</translation>
    </message>
    <message>
        <source>its {0} has too many entries</source>
        <translation>{0} の項目が多すぎます</translation>
    </message>
    <message>
        <source>its {0} input and {1} output channels do not make {2} equal groups</source>
        <translation>入力 {0} チャネルと出力 {1} チャネルは {2} 個の等しいグループに分けられません</translation>
    </message>
    <message>
        <source>its {0} is {1}, but the stick has only {2}</source>
        <translation>{0} は {1} ですが、スティックにあるのは {2} だけです</translation>
    </message>
    <message numerus="yes">
        <source>its {1} has {0} entries for {2} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its {1} has {0} entry for {2} axes&quot;</extracomment>
        <translation>
            <numerusform>軸 {2} 個に対して {1} の項目が {0} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>layer {0} (stage {1} of type {2}): {3}</source>
        <translation>レイヤー {0} (型 {2} のステージ {1}): {3}</translation>
    </message>
    <message>
        <source>layer {0} ({1}): {2}</source>
        <translation>レイヤー {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>layer {0} cannot be removed while others read it</source>
        <translation>ほかから読まれている間はレイヤー {0} を削除できません</translation>
    </message>
    <message>
        <source>layer {0} cannot be rewritten: {1}</source>
        <translation>レイヤー {0} を書き換えられません: {1}</translation>
    </message>
    <message>
        <source>layer {0} has alt_width {1}, but its input and its output cannot both be cut into such rows</source>
        <translation>レイヤー {0} の alt_width は {1} ですが、入力と出力の両方をその長さの行に分けることはできません</translation>
    </message>
    <message>
        <source>layer {0} has no input port {1}</source>
        <translation>レイヤー {0} に入力ポート {1} はありません</translation>
    </message>
    <message>
        <source>layer {0} has no input {1}</source>
        <translation>レイヤー {0} に入力 {1} はありません</translation>
    </message>
    <message>
        <source>layer {0} has no output port {1}</source>
        <translation>レイヤー {0} に出力ポート {1} はありません</translation>
    </message>
    <message>
        <source>layer {0} has no output {1}</source>
        <translation>レイヤー {0} に出力 {1} はありません</translation>
    </message>
    <message>
        <source>layer {0} has {1} outputs, but its type computes only {2}</source>
        <translation>レイヤー {0} の出力は {1} 個ですが、その型が計算するのは {2} 個だけです</translation>
    </message>
    <message>
        <source>layer {0} is part of a cycle: it depends on its own output</source>
        <translation>レイヤー {0} は循環の一部で、自分の出力に依存しています</translation>
    </message>
    <message>
        <source>layer {0} of type {1}: {2}</source>
        <translation>型 {1} のレイヤー {0}: {2}</translation>
    </message>
    <message>
        <source>layer {0} reads {1}, which has no value</source>
        <translation>レイヤー {0} が読む {1} に値がありません</translation>
    </message>
    <message>
        <source>layer {0}: {1}</source>
        <translation>レイヤー {0}: {1}</translation>
    </message>
    <message>
        <source>layers in the body of loop {0} were rewritten</source>
        <translation>ループ {0} の本体のレイヤーが書き換えられました</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>{0} 行目: {1}</translation>
    </message>
    <message>
        <source>loading the blob</source>
        <translation>blob の読み込み</translation>
    </message>
    <message>
        <source>loop {0} is inside another loop, which the device cannot run</source>
        <translation>ループ {0} は別のループの中にあり、デバイスでは実行できません</translation>
    </message>
    <message>
        <source>loop {0} only runs the LSTM cell {1} over a sequence</source>
        <translation>ループ {0} は LSTM セル {1} をシーケンスに適用するだけです</translation>
    </message>
    <message>
        <source>loops are nested deeper than the limit of {0}</source>
        <translation>ループの入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>made-up firmware</source>
        <translation>ダミーのファームウェア</translation>
    </message>
    <message>
        <source>matrices of shapes {0} and {1} cannot be multiplied</source>
        <translation>形状 {0} と {1} の行列は乗算できません</translation>
    </message>
    <message>
        <source>negating, joining, scaling and rectifying the output of {0} is one SCRelu stage</source>
        <translation>{0} の出力の符号反転、連結、スケーリング、整流は 1 つの SCRelu ステージになります</translation>
    </message>
    <message>
        <source>neither its stride nor its dilation is a multiple of the other</source>
        <translation>ストライドと膨張率のどちらも他方の倍数ではありません</translation>
    </message>
    <message>
        <source>no IR can hold both legacy layers and opset layers, such as {0}</source>
        <translation>旧形式のレイヤーと {0} のような opset のレイヤーを両方含む IR は作れません</translation>
    </message>
    <message>
        <source>no edge leads to input port {0} of layer {1}</source>
        <translation>レイヤー {1} の入力ポート {0} につながるエッジがありません</translation>
    </message>
    <message>
        <source>no layer writes the output {0}: it has the values of {1}</source>
        <translation>出力 {0} に書き込むレイヤーはなく、{1} の値になります</translation>
    </message>
    <message>
        <source>no output of the network depends on {0}</source>
        <translation>ネットワークのどの出力も {0} に依存しません</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and first passes the tolerance at {0}, which is {1} off</source>
        <translation>単独で原因となるステージはありません。FP16 の丸めが積み重なり、{0} で初めて許容誤差を超えます (誤差 {1})</translation>
    </message>
    <message>
        <source>no stage uses it any more</source>
        <translation>使用するステージがなくなりました</translation>
    </message>
    <message>
        <source>no stage writes the network&apos;s output {0}</source>
        <translation>ネットワークの出力 {0} に書き込むステージがありません</translation>
    </message>
    <message>
        <source>no tiles fit the hardware engine: in the smallest, {0}</source>
        <translation>ハードウェアエンジンに収まるタイルがありません。最小のものでも、{0}</translation>
    </message>
    <message>
        <source>node {0} ({1}): {2}</source>
        <translation>ノード {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>nothing feeds {0} in its body</source>
        <translation>本体の {0} に値を与えるものがありません</translation>
    </message>
    <message>
        <source>nothing gives the shape of its output</source>
        <translation>出力の形状がどこにも指定されていません</translation>
    </message>
    <message>
        <source>nothing gives the tensor {0}</source>
        <translation>テンソル {0} を与えるものがありません</translation>
    </message>
    <message>
        <source>nothing gives the type of its values</source>
        <translation>値の型がどこにも指定されていません</translation>
    </message>
    <message>
        <source>nothing reads {0}</source>
        <translation>{0} はどこからも読まれません</translation>
    </message>
    <message>
        <source>observed outputs stand in for a device, so the two cannot be compared at once</source>
        <translation>実測出力はデバイスの代わりなので、両方を同時には比較できません</translation>
    </message>
    <message>
        <source>observed outputs</source>
        <translation>実測出力</translation>
    </message>
    <message>
        <source>on the SHAVEs, biases are added by a stage of their own</source>
        <translation>SHAVE では、バイアスは専用のステージで加算します</translation>
    </message>
    <message>
        <source>on the SHAVEs, scales are applied by a stage of their own</source>
        <translation>SHAVE では、スケールは専用のステージで適用します</translation>
    </message>
    <message>
        <source>one stage can add the bias of {0} and apply {1}</source>
        <translation>1 つのステージで {0} のバイアスの加算と {1} の適用ができます</translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices (status {0})</source>
        <translation>oneDNN が 2 つの行列を乗算できませんでした (ステータス {0})</translation>
    </message>
    <message>
        <source>only a sum can have coefficients</source>
        <translation>係数を持てるのは和だけです</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>開けるファイルは 1 つだけです</translation>
    </message>
    <message>
        <source>output {0} KiB exceeds the CMX limit of {1} KiB</source>
        <translation>出力 {0} KiB が CMX の上限 {1} KiB を超えます</translation>
    </message>
    <message>
        <source>output {0} differs only because near-ties were decided the other way</source>
        <translation>出力 {0} が異なるのは、僅差の判定が逆になったためだけです</translation>
    </message>
    <message>
        <source>output {0} is also read by {1}, which may need another layout</source>
        <translation>出力 {0} は {1} からも読まれ、そちらには別のレイアウトが必要かもしれません</translation>
    </message>
    <message>
        <source>output {0} must read exactly one tensor</source>
        <translation>出力 {0} はテンソルをちょうど 1 つ読む必要があります</translation>
    </message>
    <message>
        <source>output {0} was not compared, because it has no finite trusted value</source>
        <translation>出力 {0} には信頼できる有限値がないため、比較しませんでした</translation>
    </message>
    <message>
        <source>over height into {0}</source>
        <translation>高さ方向に {0} 分割</translation>
    </message>
    <message>
        <source>over input channels into {0}</source>
        <translation>入力チャネル方向に {0} 分割</translation>
    </message>
    <message>
        <source>over the batch into {0}</source>
        <translation>バッチ方向に {0} 分割</translation>
    </message>
    <message>
        <source>over width into {0}</source>
        <translation>幅方向に {0} 分割</translation>
    </message>
    <message>
        <source>pass {0} failed: {1}</source>
        <translation>パス {0} が失敗しました: {1}</translation>
    </message>
    <message>
        <source>pass {0} left an invalid graph: {1}</source>
        <translation>パス {0} が不正なグラフを残しました: {1}</translation>
    </message>
    <message>
        <source>reporting its memory</source>
        <translation>メモリの報告</translation>
    </message>
    <message>
        <source>reporting its temperature</source>
        <translation>温度の報告</translation>
    </message>
    <message>
        <source>reporting the stages&apos; times</source>
        <translation>ステージの時間の報告</translation>
    </message>
    <message>
        <source>running the network</source>
        <translation>ネットワークの実行</translation>
    </message>
    <message>
        <source>say where the results go, with -o OUT.npz</source>
        <translation>結果の保存先を -o OUT.npz で指定してください</translation>
    </message>
    <message>
        <source>shape {0} cannot be broadcast to {1}</source>
        <translation>形状 {0} は {1} にブロードキャストできません</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be broadcast together</source>
        <translation>形状 {0} と {1} は互いにブロードキャストできません</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be concatenated along axis {2}</source>
        <translation>形状 {0} と {1} は軸 {2} に沿って連結できません</translation>
    </message>
    <message numerus="yes">
        <source>shapes {1} and {2} differ in their first {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;shapes {1} and {2} differ in their first {0} axis&quot;</extracomment>
        <translation>
            <numerusform>形状 {1} と {2} は最初の {0} 軸が異なります</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse tensors are not supported</source>
        <translation>疎テンソルには対応していません</translation>
    </message>
    <message numerus="yes">
        <source>split into its {1} groups, each from {0} channels to {2}: the stick runs one group, or one for each channel</source>
        <extracomment>{0} is the count. Singular: &quot;split into its {1} groups, each from {0} channel to {2}: the stick runs one group, or one for each channel&quot;</extracomment>
        <translation>
            <numerusform>{1} 個のグループ (それぞれ {0} チャネルから {2} チャネル) に分割します。スティックが実行できるのは 1 グループか、チャネルごとに 1 グループの場合だけです</numerusform>
        </translation>
    </message>
    <message>
        <source>split over output channels into {0}, so that each part is pooled straight from CMX: {1}</source>
        <translation>各部分を CMX から直接プーリングできるよう、出力チャネル方向に {0} 分割: {1}</translation>
    </message>
    <message>
        <source>split over output channels into {0}: {1}</source>
        <translation>出力チャネル方向に {0} 分割: {1}</translation>
    </message>
    <message>
        <source>split {0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>stage {0} ({1}) cannot run: {2}</source>
        <translation>ステージ {0} ({1}) を実行できません: {2}</translation>
    </message>
    <message>
        <source>stage {0} cannot be simulated, because its type is {1}</source>
        <translation>ステージ {0} は型が {1} のため、シミュレートできません</translation>
    </message>
    <message>
        <source>stage {0} ends a loop that has no start</source>
        <translation>ステージ {0} は開始のないループを終了しています</translation>
    </message>
    <message>
        <source>stage {0} finds no room in CMX for its {1} KiB of output beside {2} KiB of other tensors</source>
        <translation>CMX にはほかのテンソルが {2} KiB あり、ステージ {0} の出力 {1} KiB を置く余地がありません</translation>
    </message>
    <message>
        <source>stage {0} has no input {1}</source>
        <translation>ステージ {0} に入力 {1} はありません</translation>
    </message>
    <message>
        <source>stage {0} has no output {1}</source>
        <translation>ステージ {0} に出力 {1} はありません</translation>
    </message>
    <message>
        <source>stage {0} has no output</source>
        <translation>ステージ {0} に出力がありません</translation>
    </message>
    <message>
        <source>stage {0} is needed, but MYRIAD_DISABLE_REORDER forbids it</source>
        <translation>ステージ {0} が必要ですが、MYRIAD_DISABLE_REORDER で禁止されています</translation>
    </message>
    <message>
        <source>stage {0} is padded so deeply that a plane of its output meets no input</source>
        <translation>ステージ {0} はパディングが深すぎて、入力に触れない出力平面があります</translation>
    </message>
    <message>
        <source>stage {0} is part of a cycle: it depends on its own output</source>
        <translation>ステージ {0} は循環の一部で、自分の出力に依存しています</translation>
    </message>
    <message>
        <source>stage {0} is right when it runs alone, but in the device&apos;s memory its data is overwritten or lies elsewhere</source>
        <translation>ステージ {0} は単独では正しく動きますが、デバイスのメモリではデータが上書きされるか、別の場所にあります</translation>
    </message>
    <message>
        <source>stage {0} is {1} off even when it gets the reference&apos;s inputs</source>
        <translation>ステージ {0} は、リファレンスの入力を与えても誤差が {1} になります</translation>
    </message>
    <message>
        <source>stage {0} needs its input and its output in the same order</source>
        <translation>ステージ {0} では、入力と出力が同じ順序である必要があります</translation>
    </message>
    <message>
        <source>stage {0} needs the SHAVEs whose CMX slices hold {1} KiB of tensors</source>
        <translation>ステージ {0} には、CMX スライスに {1} KiB のテンソルがある SHAVE が必要です</translation>
    </message>
    <message>
        <source>stage {0} needs {1} bytes to unroll its input, over 2 GiB</source>
        <translation>ステージ {0} は入力の展開に {1} バイト必要で、2 GiB を超えます</translation>
    </message>
    <message>
        <source>stage {0} of the blob reads it</source>
        <translation>blob のステージ {0} が読み取ります</translation>
    </message>
    <message>
        <source>stage {0} of type {1} cannot be in a blob</source>
        <translation>型 {1} のステージ {0} は blob に入れられません</translation>
    </message>
    <message>
        <source>stage {0} or {1} is part of an injection already</source>
        <translation>ステージ {0} か {1} はすでに注入に使われています</translation>
    </message>
    <message>
        <source>stage {0} reads another stage&apos;s scratch buffer</source>
        <translation>ステージ {0} が別のステージの作業バッファーを読んでいます</translation>
    </message>
    <message>
        <source>stage {0} reads data that was removed</source>
        <translation>ステージ {0} が削除済みのデータを読んでいます</translation>
    </message>
    <message>
        <source>stage {0} reads {1}, which no stage writes</source>
        <translation>ステージ {0} は、どのステージも書き込まない {1} を読んでいます</translation>
    </message>
    <message>
        <source>stage {0} still has {1} groups</source>
        <translation>ステージ {0} にまだ {1} 個のグループがあります</translation>
    </message>
    <message>
        <source>stage {0} was removed twice</source>
        <translation>ステージ {0} が 2 回削除されました</translation>
    </message>
    <message>
        <source>stage {0} writes {1}, which is read-only</source>
        <translation>ステージ {0} が読み取り専用の {1} に書き込んでいます</translation>
    </message>
    <message numerus="yes">
        <source>stage {1} takes {0} inputs, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;stage {1} takes {0} input, not {2}&quot;</extracomment>
        <translation>
            <numerusform>ステージ {1} が取る入力は {2} 個ではなく {0} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>stages {0} and {1} both write {2}</source>
        <translation>ステージ {0} と {1} の両方が {2} に書き込みます</translation>
    </message>
    <message>
        <source>stages {0} and {1} have different batches</source>
        <translation>ステージ {0} と {1} のバッチが異なります</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>sweep needs the network&apos;s IR: a blob is compiled already</source>
        <translation>sweep にはネットワークの IR が必要です。blob はコンパイル済みです</translation>
    </message>
    <message>
        <source>taking its dilation apart would pad its input to {0}x{1}</source>
        <translation>膨張を分解すると、入力が {0}x{1} までパディングされます</translation>
    </message>
    <message>
        <source>taps can only be added after all passes have run</source>
        <translation>タップはすべてのパスを実行した後でなければ追加できません</translation>
    </message>
    <message>
        <source>tensor {0} does not hold numbers of a supported type</source>
        <translation>テンソル {0} は対応している型の数値を持っていません</translation>
    </message>
    <message>
        <source>tensor {0} is part of a cycle: it depends on itself</source>
        <translation>テンソル {0} は循環の一部で、自分自身に依存しています</translation>
    </message>
    <message>
        <source>tensor {0}: {1}</source>
        <translation>テンソル {0}: {1}</translation>
    </message>
    <message>
        <source>the CMX limit for tiling cannot be negative</source>
        <translation>タイル分割の CMX 上限は負にできません</translation>
    </message>
    <message>
        <source>the GEMM kernel wants its first matrix, {0}, transposed beforehand</source>
        <translation>GEMM カーネルは、最初の行列 {0} が事前に転置されていることを求めます</translation>
    </message>
    <message>
        <source>the XML is malformed at line {0}: {1}</source>
        <translation>XML の {0} 行目が不正です: {1}</translation>
    </message>
    <message>
        <source>the added pass &quot;{0}&quot; needs a name and a function</source>
        <translation>追加されたパス「{0}」には名前と関数が必要です</translation>
    </message>
    <message>
        <source>the best {0} of {1} values cannot be taken</source>
        <translation>{1} 個の値から上位 {0} 個は取れません</translation>
    </message>
    <message>
        <source>the blob has a stage that this firmware does not support.</source>
        <translation>blob に、このファームウェアが対応していないステージがあります。</translation>
    </message>
    <message numerus="yes">
        <source>the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} become zero</source>
        <extracomment>{0} is the count. Singular: &quot;the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} becomes zero&quot;</extracomment>
        <translation>
            <numerusform>blob は 6.1e-5 未満の定数を保持しないため、{2} のある定数の {1} 個の値のうち {0} 個がゼロになります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the body of loop {1} is repeated for each of its {0} turns</source>
        <extracomment>{0} is the count. Singular: &quot;the body of loop {1} is written out for its {0} turn&quot;</extracomment>
        <translation>
            <numerusform>ループ {1} の本体を {0} 回の反復の分だけ展開します</numerusform>
        </translation>
    </message>
    <message>
        <source>the boxes of {0} depend only on sizes, so they are computed now</source>
        <translation>{0} のボックスはサイズだけで決まるため、この時点で計算します</translation>
    </message>
    <message>
        <source>the channels of input {0} have different scales, which the stick cannot apply</source>
        <translation>入力 {0} はチャネルごとにスケールが異なり、スティックでは適用できません</translation>
    </message>
    <message>
        <source>the constants of {0} and {1} are merged</source>
        <translation>{0} と {1} の定数を統合します</translation>
    </message>
    <message>
        <source>the constants that the model computes are past the limit for their size</source>
        <translation>モデルが計算する定数がサイズの上限を超えています</translation>
    </message>
    <message>
        <source>the device cannot convert {0} to {1}</source>
        <translation>デバイスは {0} を {1} に変換できません</translation>
    </message>
    <message>
        <source>the device does not count the indices of {0} from the end</source>
        <translation>デバイスは {0} のインデックスを末尾から数えません</translation>
    </message>
    <message>
        <source>the device has no {0}, so {1} is spelt out in simpler layers</source>
        <translation>デバイスに {0} がないため、{1} をより単純なレイヤーに展開します</translation>
    </message>
    <message>
        <source>the device holds wide integers and truth values as 32-bit integers</source>
        <translation>デバイスは幅の広い整数と真偽値を 32 ビット整数で保持します</translation>
    </message>
    <message numerus="yes">
        <source>the device repeats these {0} stages {1} times</source>
        <extracomment>{0} is the count. Singular: &quot;the device repeats this {0} stage {1} times&quot;</extracomment>
        <translation>
            <numerusform>デバイスはこの {0} 個のステージを {1} 回繰り返します</numerusform>
        </translation>
    </message>
    <message>
        <source>the device returned {0} bytes, but the outputs take {1}</source>
        <translation>デバイスは {0} バイトを返しましたが、出力は {1} バイトです</translation>
    </message>
    <message>
        <source>the device runs the network once for each of the {0} items of the batch</source>
        <translation>デバイスはバッチの {0} 個の要素ごとにネットワークを 1 回実行します</translation>
    </message>
    <message>
        <source>the device takes tensors of up to {0} dimensions, not {1}</source>
        <translation>デバイスが扱えるテンソルは {0} 次元までで、{1} 次元は扱えません</translation>
    </message>
    <message>
        <source>the device&apos;s outputs differ from the reference&apos;s and the simulator&apos;s; no stage is seen to be wrong alone, and the difference shows first at {0}</source>
        <translation>デバイスの出力がリファレンスともシミュレーターとも異なります。単独で誤っているステージは見つからず、差は {0} で最初に現れます</translation>
    </message>
    <message>
        <source>the edge from layer {0} to layer {1} is wrong: {2}</source>
        <translation>レイヤー {0} からレイヤー {1} へのエッジが正しくありません: {2}</translation>
    </message>
    <message numerus="yes">
        <source>the engine takes its work as descriptors: {1} for {0} output channels</source>
        <extracomment>{0} is the count. Singular: &quot;the engine takes its work as descriptors: {1} for {0} output channel&quot;</extracomment>
        <translation>
            <numerusform>エンジンは処理をディスクリプターで受け取ります。出力 {0} チャネルに対して {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>the equation &quot;{0}&quot; does not fit the inputs</source>
        <translation>式「{0}」が入力に合いません</translation>
    </message>
    <message>
        <source>the external data is past the limit of 2 GiB</source>
        <translation>外部データが上限の 2 GiB を超えています</translation>
    </message>
    <message>
        <source>the factors that follow {0} go into its weights</source>
        <translation>{0} に続く係数をその重みに取り込みます</translation>
    </message>
    <message>
        <source>the field {0} is too large for FP32</source>
        <translation>フィールド {0} は FP32 には大きすぎます</translation>
    </message>
    <message>
        <source>the field {0} is wrong: {1}</source>
        <translation>フィールド {0} が正しくありません: {1}</translation>
    </message>
    <message>
        <source>the field {0} must be a list in square brackets</source>
        <translation>フィールド {0} は角かっこで囲んだリストである必要があります</translation>
    </message>
    <message>
        <source>the field {0} must be a number</source>
        <translation>フィールド {0} は数値である必要があります</translation>
    </message>
    <message>
        <source>the field {0} must be a whole number from 0 to {1}</source>
        <translation>フィールド {0} は 0 から {1} までの整数である必要があります</translation>
    </message>
    <message>
        <source>the field {0} must be an object</source>
        <translation>フィールド {0} はオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>the field {0} must be text in double quotes</source>
        <translation>フィールド {0} は二重引用符で囲んだ文字列である必要があります</translation>
    </message>
    <message>
        <source>the field {0} is not a path: it holds a null character</source>
        <translation>フィールド {0} はパスではありません: ヌル文字が含まれています</translation>
    </message>
    <message>
        <source>the field {0} must be true or false</source>
        <translation>フィールド {0} は true か false である必要があります</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the graph has no data {0}</source>
        <translation>グラフにデータ {0} はありません</translation>
    </message>
    <message>
        <source>the graph has no stage {0}</source>
        <translation>グラフにステージ {0} はありません</translation>
    </message>
    <message>
        <source>the graph has not been given its places in memory yet</source>
        <translation>グラフにはまだメモリ上の場所が割り当てられていません</translation>
    </message>
    <message>
        <source>the hardware cannot average even windows ({0}x{1}) over an odd input ({2}x{3})</source>
        <translation>ハードウェアは奇数サイズの入力 ({2}x{3}) で偶数のウィンドウ ({0}x{1}) を平均できません</translation>
    </message>
    <message>
        <source>the hardware cannot average {0}x{0} windows with a stride of {1}</source>
        <translation>ハードウェアはストライド {1} で {0}x{0} のウィンドウを平均できません</translation>
    </message>
    <message>
        <source>the hardware cannot deconvolve, so the input is spread {0}x{1} apart and convolved with the mirrored kernel</source>
        <translation>ハードウェアは逆畳み込みができないため、入力を {0}x{1} の間隔に広げ、反転したカーネルで畳み込みます</translation>
    </message>
    <message>
        <source>the hardware cannot dilate by {0}x{1}, so {2} interleaved parts of the input are convolved apart</source>
        <translation>ハードウェアは {0}x{1} の膨張ができないため、入力を互い違いの {2} 個の部分に分けて畳み込みます</translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average, and a result of {0}x{1} is mostly border</source>
        <translation>ハードウェアは平均からパディングを除けず、{0}x{1} の結果は大半が端になります</translation>
    </message>
    <message>
        <source>the hardware cannot pad a 3x3 pooling with a stride of 2 by 2 at the right and the bottom only</source>
        <translation>ハードウェアは、ストライド 2 の 3x3 プーリングで右と下だけを 2 パディングすることができません</translation>
    </message>
    <message>
        <source>the hardware cannot pool 2x2 windows with a stride of 1 and same_upper padding into an even size</source>
        <translation>ハードウェアは、ストライド 1、same_upper パディングの 2x2 ウィンドウを偶数サイズにプーリングできません</translation>
    </message>
    <message>
        <source>the hardware engine applies {0} to its results at no cost</source>
        <translation>ハードウェアエンジンは結果に {0} をコストなしで適用します</translation>
    </message>
    <message>
        <source>the hardware engine can follow a 3x3 convolution with a 2x2 max pooling in one job</source>
        <translation>ハードウェアエンジンは 3x3 の畳み込みと 2x2 の最大プーリングを 1 つのジョブで続けて行えます</translation>
    </message>
    <message>
        <source>the hardware engine cannot pool an odd size ({0}x{1}) with an even window ({2}x{3})</source>
        <translation>ハードウェアエンジンは奇数サイズ ({0}x{1}) を偶数のウィンドウ ({2}x{3}) でプーリングできません</translation>
    </message>
    <message>
        <source>the hardware engine cannot step through a tensor {0} with strides {1}</source>
        <translation>ハードウェアエンジンはストライド {1} のテンソル {0} を走査できません</translation>
    </message>
    <message>
        <source>the hardware engine has no depthwise convolution, so {0} channels become full convolutions of up to {1}, whose other weights are zero</source>
        <translation>ハードウェアエンジンにデプスワイズ畳み込みはないため、{0} チャネルを最大 {1} チャネルずつの通常の畳み込みにし、残りの重みをゼロにします</translation>
    </message>
    <message>
        <source>the hardware engine has no mode {0}</source>
        <translation>ハードウェアエンジンにモード {0} はありません</translation>
    </message>
    <message>
        <source>the hardware engine has no operation {0}</source>
        <translation>ハードウェアエンジンに演算 {0} はありません</translation>
    </message>
    <message>
        <source>the hardware engine has no pooling of kind {0}</source>
        <translation>ハードウェアエンジンに種類 {0} のプーリングはありません</translation>
    </message>
    <message>
        <source>the hardware engine has no way to run it</source>
        <translation>ハードウェアエンジンには実行する手段がありません</translation>
    </message>
    <message>
        <source>the hardware engine is switched off</source>
        <translation>ハードウェアエンジンが無効です</translation>
    </message>
    <message>
        <source>the hardware engine needs constant weights, and {0} is computed</source>
        <translation>ハードウェアエンジンには定数の重みが必要ですが、{0} は計算で求められます</translation>
    </message>
    <message>
        <source>the hardware engine needs {0} at a multiple of {1} bytes, but it is at {2}</source>
        <translation>ハードウェアエンジンでは {0} が {1} バイトの倍数の位置にある必要がありますが、{2} にあります</translation>
    </message>
    <message>
        <source>the hardware engine pads a {0}x{1} window by {2}, {3}, {4} and {5} (left, right, top, bottom), not by {6}, {7}, {8} and {9}</source>
        <translation>ハードウェアエンジンは {0}x{1} のウィンドウを {6}、{7}、{8}、{9} ではなく {2}、{3}、{4}、{5} (左、右、上、下) でパディングします</translation>
    </message>
    <message numerus="yes">
        <source>the hardware engine takes input channels in blocks, so {0} are widened to {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the hardware engine takes input channels in blocks, so {0} is widened to {1}&quot;</extracomment>
        <translation>
            <numerusform>ハードウェアエンジンは入力チャネルをブロック単位で扱うため、{0} 個を {1} 個に広げます</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware engine takes the {0} inputs of a fully connected layer as channels</source>
        <translation>ハードウェアエンジンは全結合レイヤーの {0} 個の入力をチャネルとして扱います</translation>
    </message>
    <message>
        <source>the hardware engine would make {1} outputs along an axis of {0}, which should have {2}; put the layer on MYRIAD_HW_BLACK_LIST</source>
        <translation>ハードウェアエンジンは長さ {0} の軸で {1} 個の出力を作りますが、正しくは {2} 個です。このレイヤーを MYRIAD_HW_BLACK_LIST に加えてください</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, but the network&apos;s output {0} is in DDR</source>
        <translation>ハードウェアエンジンは CMX に書き込みますが、ネットワークの出力 {0} は DDR にあります</translation>
    </message>
    <message>
        <source>the hardware is slower with even windows over more than 1000x700, and its input is {0}x{1}</source>
        <translation>1000x700 を超える入力では偶数のウィンドウはハードウェアのほうが遅く、この入力は {0}x{1} です</translation>
    </message>
    <message>
        <source>the hardware may hang when it pools 2x2 windows of a 382x214 input</source>
        <translation>382x214 の入力を 2x2 でプーリングすると、ハードウェアがハングすることがあります</translation>
    </message>
    <message>
        <source>the hardware runs it as a convolution: its {0} inputs are {1} channels of {2}x{2}</source>
        <translation>ハードウェアは畳み込みとして実行します。{0} 個の入力を {2}x{2} の {1} チャネルとみなします</translation>
    </message>
    <message>
        <source>the hardware stage has no descriptors</source>
        <translation>ハードウェアステージにディスクリプターがありません</translation>
    </message>
    <message>
        <source>the hardware would not give a result of {0}x{1}</source>
        <translation>ハードウェアでは {0}x{1} の結果になりません</translation>
    </message>
    <message>
        <source>the indices of {0} are computed in 32 bits, and then converted</source>
        <translation>{0} のインデックスは 32 ビットで計算してから変換します</translation>
    </message>
    <message>
        <source>the input has shape {0}, but needs a batch, channels and 1 to 3 spatial axes</source>
        <translation>入力の形状は {0} ですが、バッチ、チャネル、1 から 3 個の空間軸が必要です</translation>
    </message>
    <message>
        <source>the input packet has {0} bytes, but the inputs take {1}</source>
        <translation>入力パケットは {0} バイトですが、入力は {1} バイトです</translation>
    </message>
    <message>
        <source>the input rows in use take {0} KiB, and the engine holds {1} KiB</source>
        <translation>使用中の入力行が {0} KiB を占めますが、エンジンの容量は {1} KiB です</translation>
    </message>
    <message>
        <source>the layer is lowered to stages</source>
        <translation>レイヤーをステージに変換します</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one {1}</source>
        <translation>{0} で終わるレイヤー群は 1 つの {1} を計算します</translation>
    </message>
    <message>
        <source>the layout helper {0} could not be started</source>
        <translation>配置用の補助プログラム {0} を起動できませんでした</translation>
    </message>
    <message>
        <source>the loop that {0} starts has no end</source>
        <translation>{0} で始まるループに終わりがありません</translation>
    </message>
    <message>
        <source>the mean image does not fit input {0}, of shape {1}</source>
        <translation>平均画像が形状 {1} の入力 {0} に合いません</translation>
    </message>
    <message>
        <source>the model asks for a mean to be taken from {0}</source>
        <translation>モデルが {0} から平均を引くよう求めています</translation>
    </message>
    <message>
        <source>the model has moved from {0} to {1}; its digest is the same</source>
        <translation>モデルは {0} から {1} に移動しています。ダイジェストは同じです</translation>
    </message>
    <message>
        <source>the model of the project {0} is no longer at {1}; open the project in the window to find it again, or correct its field model.path</source>
        <translation>プロジェクト {0} のモデルが {1} にありません。ウィンドウでプロジェクトを開いて探し直すか、フィールド model.path を修正してください</translation>
    </message>
    <message>
        <source>the network does not work on one item of its batch of {0} ({1}); set MYRIAD_DETECT_NETWORK_BATCH=NO to compile it whole</source>
        <translation>ネットワークはバッチ {0} のうち 1 要素だけでは動作しません ({1})。全体をコンパイルするには MYRIAD_DETECT_NETWORK_BATCH=NO を設定してください</translation>
    </message>
    <message>
        <source>the network has more layers than the limit of {0}</source>
        <translation>ネットワークのレイヤー数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the network has no layer {0}</source>
        <translation>ネットワークにレイヤー {0} はありません</translation>
    </message>
    <message>
        <source>the network has no outputs</source>
        <translation>ネットワークに出力がありません</translation>
    </message>
    <message>
        <source>the network&apos;s ports and constants are stored without gaps</source>
        <translation>ネットワークのポートと定数は隙間なく格納されます</translation>
    </message>
    <message>
        <source>the network&apos;s tensors become the stick&apos;s data</source>
        <translation>ネットワークのテンソルがスティックのデータになります</translation>
    </message>
    <message>
        <source>the options leave out layers of type {0}</source>
        <translation>オプションにより、型 {0} のレイヤーは省かれます</translation>
    </message>
    <message>
        <source>the options leave out what cannot be compiled: {0}</source>
        <translation>オプションにより、コンパイルできない部分は省かれます: {0}</translation>
    </message>
    <message>
        <source>the order should name each of the {0} axes once</source>
        <translation>順序は {0} 個の軸を 1 回ずつ指定する必要があります</translation>
    </message>
    <message>
        <source>the output {0} is declared as {1}</source>
        <translation>出力 {0} は {1} と宣言されています</translation>
    </message>
    <message>
        <source>the padding leaves nothing of the output</source>
        <translation>パディングにより出力が何も残りません</translation>
    </message>
    <message>
        <source>the padding should have a value for each of the {0} axes</source>
        <translation>パディングには {0} 個の軸それぞれの値が必要です</translation>
    </message>
    <message>
        <source>the parts are estimated to be faster</source>
        <translation>分割したほうが速いと見積もられます</translation>
    </message>
    <message>
        <source>the pass {0} should follow &quot;{1}&quot;, but there is no such pass</source>
        <translation>パス {0} は「{1}」の後に続くはずですが、そのようなパスはありません</translation>
    </message>
    <message>
        <source>the patches of {0} tile the image, as those of ReorgYolo do</source>
        <translation>{0} のパッチは ReorgYolo と同じように画像を敷き詰めます</translation>
    </message>
    <message>
        <source>the permutations {0} and {1} can be done as one</source>
        <translation>並べ替え {0} と {1} は 1 回で行えます</translation>
    </message>
    <message>
        <source>the plane cannot be cut into tiles of a shape that the engine takes</source>
        <translation>平面を、エンジンが受け付ける形のタイルに分割できません</translation>
    </message>
    <message>
        <source>the project switches off the pass {0}, which is not installed</source>
        <translation>プロジェクトはパス {0} を無効にしていますが、このパスはインストールされていません</translation>
    </message>
    <message>
        <source>the project&apos;s field {0} is unknown to this release, and has no effect</source>
        <translation>プロジェクトのフィールド {0} はこのリリースでは不明なため、効果がありません</translation>
    </message>
    <message>
        <source>the range has no end, or too many values</source>
        <translation>範囲に終わりがないか、値が多すぎます</translation>
    </message>
    <message>
        <source>the range of tensor {0} cannot be negative</source>
        <translation>テンソル {0} の範囲は負にできません</translation>
    </message>
    <message>
        <source>the reference is what a target is compared with: compare --on simulator or usb</source>
        <translation>リファレンスはターゲットと比べる基準です。compare --on simulator または usb を使ってください</translation>
    </message>
    <message>
        <source>the reference needs the source network, which a blob does not hold</source>
        <translation>リファレンスにはソースネットワークが必要ですが、blob には含まれていません</translation>
    </message>
    <message>
        <source>the reference runs the source network, so it takes no --after</source>
        <translation>リファレンスはソースネットワークを実行するため、--after は指定できません</translation>
    </message>
    <message>
        <source>the shape of input {0} must have sizes of at least 1</source>
        <translation>入力 {0} の形状の各サイズは 1 以上である必要があります</translation>
    </message>
    <message>
        <source>the shape that {0} gives is fixed at {1}</source>
        <translation>{0} が返す形状を {1} に固定します</translation>
    </message>
    <message>
        <source>the size or offset {0} is too large</source>
        <translation>サイズまたはオフセット {0} が大きすぎます</translation>
    </message>
    <message numerus="yes">
        <source>the slice names {0} axes, but the input has {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the slice names {0} axis, but the input has {1}&quot;</extracomment>
        <translation>
            <numerusform>スライスは {0} 個の軸を指定していますが、入力の軸は {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>the stage does not end where it should</source>
        <translation>ステージが正しい位置で終わっていません</translation>
    </message>
    <message>
        <source>the stage has parameters of another stage type</source>
        <translation>ステージが別の型のステージのパラメーターを持っています</translation>
    </message>
    <message>
        <source>the stage that is injected into it cannot be found</source>
        <translation>注入されたステージが見つかりません</translation>
    </message>
    <message>
        <source>the stage uses a port that has no data</source>
        <translation>ステージがデータのないポートを使っています</translation>
    </message>
    <message>
        <source>the stick always merges repeated labels</source>
        <translation>スティックは連続する同じラベルを常に統合します</translation>
    </message>
    <message>
        <source>the stick can run it, but it is not yet supported by Stagescope</source>
        <translation>スティックでは実行できますが、Stagescope はまだ対応していません</translation>
    </message>
    <message>
        <source>the stick cannot blend integers</source>
        <translation>スティックは整数を補間できません</translation>
    </message>
    <message>
        <source>the stick cannot broadcast its weights</source>
        <translation>スティックはこの重みをブロードキャストできません</translation>
    </message>
    <message>
        <source>the stick cannot decrease labels unless the background is label 0</source>
        <translation>背景がラベル 0 でなければ、スティックはラベルを減らせません</translation>
    </message>
    <message>
        <source>the stick cannot pad by a negative amount</source>
        <translation>スティックは負の量のパディングができません</translation>
    </message>
    <message>
        <source>the stick cannot pad while it resizes</source>
        <translation>スティックはリサイズと同時にパディングできません</translation>
    </message>
    <message>
        <source>the stick cannot resize dimension {0}</source>
        <translation>スティックは次元 {0} をリサイズできません</translation>
    </message>
    <message>
        <source>the stick computes in FP16, and {0} is {1}</source>
        <translation>スティックは FP16 で計算しますが、{0} は {1} です</translation>
    </message>
    <message>
        <source>the stick gives only tensors that a stage writes</source>
        <translation>スティックから読めるのは、ステージが書き込むテンソルだけです</translation>
    </message>
    <message>
        <source>the stick has no deconvolution over three axes</source>
        <translation>スティックに 3 軸の逆畳み込みはありません</translation>
    </message>
    <message>
        <source>the stick has no element-wise operation {0}</source>
        <translation>スティックに要素ごとの演算 {0} はありません</translation>
    </message>
    <message>
        <source>the stick has no grouped convolution over three axes</source>
        <translation>スティックに 3 軸のグループ畳み込みはありません</translation>
    </message>
    <message>
        <source>the stick has no stage for it</source>
        <translation>スティックに対応するステージがありません</translation>
    </message>
    <message>
        <source>the stick has no stage for its mode, {0}</source>
        <translation>スティックにモード {0} 用のステージはありません</translation>
    </message>
    <message>
        <source>the stick has no stage for the activation {0}</source>
        <translation>スティックに活性化 {0} 用のステージはありません</translation>
    </message>
    <message>
        <source>the stick has no type {0}</source>
        <translation>スティックに型 {0} はありません</translation>
    </message>
    <message>
        <source>the stick needs the data and both initial states as inputs, and no more</source>
        <translation>スティックでは、入力はデータと 2 つの初期状態だけである必要があります</translation>
    </message>
    <message>
        <source>the stick runs a sequence in only one direction</source>
        <translation>スティックはシーケンスを一方向にしか実行できません</translation>
    </message>
    <message>
        <source>the stick takes a pyramid of at most {0} levels</source>
        <translation>スティックが扱えるピラミッドは {0} 段までです</translation>
    </message>
    <message>
        <source>the stick updates only along the first axis, for which its updates would be {0}</source>
        <translation>スティックは最初の軸に沿ってしか更新できず、その場合の更新値は {0} になります</translation>
    </message>
    <message>
        <source>the stick&apos;s Gather has no batch axes</source>
        <translation>スティックの Gather にはバッチ軸がありません</translation>
    </message>
    <message>
        <source>the stick&apos;s axes must include the last, and not the batch</source>
        <translation>スティックでは、軸に最後の軸を含め、バッチを含めない必要があります</translation>
    </message>
    <message>
        <source>the stream {0} is not open.</source>
        <translation>ストリーム {0} は開かれていません。</translation>
    </message>
    <message>
        <source>the stride of {0} along {1} must be at least {2}</source>
        <translation>{0} の {1} 方向のストライドは {2} 以上である必要があります</translation>
    </message>
    <message>
        <source>the taps take more than 2 GiB</source>
        <translation>タップが 2 GiB を超えます</translation>
    </message>
    <message>
        <source>the tensor has no dimension {0}</source>
        <translation>テンソルに次元 {0} はありません</translation>
    </message>
    <message>
        <source>the values of this tensor are not known</source>
        <translation>このテンソルの値は不明です</translation>
    </message>
    <message>
        <source>the {0} comes from layer {1} ({2})</source>
        <translation>{0} はレイヤー {1} ({2}) に由来します</translation>
    </message>
    <message>
        <source>the {0} comes from the constant {1}</source>
        <translation>{0} は定数 {1} に由来します</translation>
    </message>
    <message>
        <source>the {0} comes from the input {1}</source>
        <translation>{0} は入力 {1} に由来します</translation>
    </message>
    <message>
        <source>the {0} operation becomes a legacy {1} layer</source>
        <translation>{0} 演算は旧形式の {1} レイヤーになります</translation>
    </message>
    <message>
        <source>there are more than {0} buffers</source>
        <translation>バッファーが {0} 個を超えています</translation>
    </message>
    <message>
        <source>there are no inputs to compare on</source>
        <translation>比較に使う入力がありません</translation>
    </message>
    <message>
        <source>there are no values for {0}</source>
        <translation>{0} の値がありません</translation>
    </message>
    <message numerus="yes">
        <source>there are {0} weights where {1} are needed</source>
        <extracomment>{0} is the count. Singular: &quot;there is {0} weight where {1} are needed&quot;</extracomment>
        <translation>
            <numerusform>重みが {1} 個必要なところに {0} 個あります</numerusform>
        </translation>
    </message>
    <message>
        <source>there can be 0 to {0} extra slices, not {1}</source>
        <translation>追加スライスは 0 から {0} 個までで、{1} 個にはできません</translation>
    </message>
    <message>
        <source>there is a pass {0} already</source>
        <translation>パス {0} はすでにあります</translation>
    </message>
    <message>
        <source>there is no axis {0} in a tensor of rank {1}</source>
        <translation>ランク {1} のテンソルに軸 {0} はありません</translation>
    </message>
    <message>
        <source>there is no command {0}; the nearest is {1}</source>
        <translation>コマンド {0} はありません。最も近いのは {1} です</translation>
    </message>
    <message>
        <source>there is no element type {0}</source>
        <translation>要素型 {0} はありません</translation>
    </message>
    <message>
        <source>there is no element-wise function number {0}</source>
        <translation>番号 {0} の要素ごとの関数はありません</translation>
    </message>
    <message>
        <source>there is no graph to compare</source>
        <translation>比較するグラフがありません</translation>
    </message>
    <message>
        <source>there is no input named &quot;{0}&quot;; the inputs are {1}</source>
        <translation>「{0}」という入力はありません。入力は {1} です</translation>
    </message>
    <message>
        <source>there is no input or output {0}</source>
        <translation>入力または出力 {0} はありません</translation>
    </message>
    <message>
        <source>there is no input {0}</source>
        <translation>入力 {0} はありません</translation>
    </message>
    <message>
        <source>there is no input {0}; the network wants {1}</source>
        <translation>入力 {0} はありません。ネットワークが必要とするのは {1} です</translation>
    </message>
    <message>
        <source>there is no key {0}; the nearest valid one is {1}</source>
        <translation>キー {0} はありません。最も近い有効なキーは {1} です</translation>
    </message>
    <message>
        <source>there is no layer {0} to cut at; the nearest name is {1}</source>
        <translation>切断するレイヤー {0} がありません。最も近い名前は {1} です</translation>
    </message>
    <message>
        <source>there is no location {0}</source>
        <translation>場所 {0} はありません</translation>
    </message>
    <message>
        <source>there is no panel {0}; the panels are {1}</source>
        <translation>パネル {0} はありません。パネルは {1} です</translation>
    </message>
    <message>
        <source>there is no pass number {0}</source>
        <translation>番号 {0} のパスはありません</translation>
    </message>
    <message>
        <source>there is no pass {0}; with these options the passes are {1}</source>
        <translation>パス {0} はありません。このオプションでのパスは {1} です</translation>
    </message>
    <message>
        <source>there is nothing to concatenate</source>
        <translation>連結するものがありません</translation>
    </message>
    <message>
        <source>these {0} match nothing in the graph by name and size: {1}</source>
        <translation>次の{0}は、名前とサイズがグラフのどれとも一致しません: {1}</translation>
    </message>
    <message>
        <source>this computer has no memory for a packet that it sent.</source>
        <translation>送られてきたパケットのためのメモリがこのコンピューターにありません。</translation>
    </message>
    <message>
        <source>this tensor holds no values</source>
        <translation>このテンソルには値がありません</translation>
    </message>
    <message>
        <source>together the permutations leave every element where it was</source>
        <translation>並べ替えを合わせると、どの要素も元の位置のままです</translation>
    </message>
    <message>
        <source>turn {0} of a loop reaches outside its tensor</source>
        <translation>ループの反復 {0} がテンソルの外にはみ出します</translation>
    </message>
    <message>
        <source>two layers were called {0}</source>
        <translation>{0} という名前のレイヤーが 2 つありました</translation>
    </message>
    <message>
        <source>two tensors are called {0}</source>
        <translation>{0} という名前のテンソルが 2 つあります</translation>
    </message>
    <message>
        <source>unloading the blob</source>
        <translation>blob の解放</translation>
    </message>
    <message>
        <source>weights and biases are multiplied by {0}, and the result divided again, so that small products keep their precision in the hardware engine</source>
        <translation>小さな積がハードウェアエンジンで精度を保てるよう、重みとバイアスを {0} 倍し、結果を割り戻します</translation>
    </message>
    <message>
        <source>weights of shape {0} do not fit an input of shape {1}</source>
        <translation>形状 {0} の重みは形状 {1} の入力に合いません</translation>
    </message>
    <message>
        <source>without the hardware engine, stages are fastest with {0} in order {1}</source>
        <translation>ハードウェアエンジンなしでは、{0} が順序 {1} のときにステージが最速になります</translation>
    </message>
    <message>
        <source>writing loop {0} as an old IR is not yet supported</source>
        <translation>ループ {0} を古い IR として書き出すことにはまだ対応していません</translation>
    </message>
    <message>
        <source>{0} ({1}) cannot lie at offset {2} with the strides {3}</source>
        <translation>{0} ({1}) はストライド {3} でオフセット {2} には置けません</translation>
    </message>
    <message>
        <source>{0} ({1}): {2}</source>
        <translation>{0} ({1}): {2}</translation>
    </message>
    <message>
        <source>{0} If the network really needs longer, raise --usb-timeout.</source>
        <translation>{0}本当に時間のかかるネットワークなら、--usb-timeout を増やしてください。</translation>
    </message>
    <message>
        <source>{0} See stagescope-cli {1} --help.</source>
        <translation>{0} stagescope-cli {1} --help を参照してください。</translation>
    </message>
    <message>
        <source>{0} adds the negative of what it subtracted</source>
        <translation>{0} は引いていた値の符号を反転して足します</translation>
    </message>
    <message>
        <source>{0} adds the padding of {1} itself</source>
        <translation>{0} が {1} のパディングを自分で加えます</translation>
    </message>
    <message>
        <source>{0} and {1} are one transpose</source>
        <translation>{0} と {1} は 1 回の転置になります</translation>
    </message>
    <message>
        <source>{0} and {1} each have a place already, so {2} cannot give them one buffer</source>
        <translation>{0} と {1} はどちらもすでに場所が決まっているため、{2} は 1 つのバッファーにまとめられません</translation>
    </message>
    <message>
        <source>{0} and {1} multiply by 1 and add 0</source>
        <translation>{0} と {1} は 1 を掛けて 0 を足すだけです</translation>
    </message>
    <message>
        <source>{0} and {1} must share a buffer, but each has a place already</source>
        <translation>{0} と {1} はバッファーを共有する必要がありますが、どちらもすでに場所が決まっています</translation>
    </message>
    <message>
        <source>{0} and {1} only dilate {2}</source>
        <translation>{0} と {1} は {2} を膨張させるだけです</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}、{1}</translation>
    </message>
    <message>
        <source>{0} arranges its constants for the layout that it was given</source>
        <translation>{0} は与えられたレイアウトに合わせて定数を並べます</translation>
    </message>
    <message>
        <source>{0} becomes a Normalize layer, which also scales its result</source>
        <translation>{0} は、結果のスケーリングも行う Normalize レイヤーになります</translation>
    </message>
    <message>
        <source>{0} becomes a legacy sequence, which has no axis for the direction</source>
        <translation>{0} は、方向の軸を持たない旧形式のシーケンスになります</translation>
    </message>
    <message>
        <source>{0} becomes one sequence for each direction</source>
        <translation>{0} は方向ごとに 1 つのシーケンスになります</translation>
    </message>
    <message>
        <source>{0} broadcasts its operands itself, and does not need {1}</source>
        <translation>{0} は自分でオペランドをブロードキャストするため、{1} は不要です</translation>
    </message>
    <message>
        <source>{0} bytes are due where only {1} are left</source>
        <translation>{0} バイト必要ですが、残りは {1} バイトです</translation>
    </message>
    <message>
        <source>{0} bytes are too few for {1} values of shape {2}</source>
        <translation>{0} バイトでは形状 {2} の {1} の値に足りません</translation>
    </message>
    <message>
        <source>{0} bytes do not fill a tensor {1}</source>
        <translation>{0} バイトではテンソル {1} に合いません</translation>
    </message>
    <message>
        <source>{0} can apply {1} as it writes its result</source>
        <translation>{0} は結果を書き込む際に {1} を適用できます</translation>
    </message>
    <message>
        <source>{0} cannot be a stage type</source>
        <translation>{0} はステージの型としてありえません</translation>
    </message>
    <message>
        <source>{0} cannot be resized to {1}</source>
        <translation>{0} を {1} にリサイズできません</translation>
    </message>
    <message>
        <source>{0} cannot be switched off; the optional passes are {1}</source>
        <translation>{0} は無効にできません。任意のパスは {1} です</translation>
    </message>
    <message>
        <source>{0} cannot be {1}</source>
        <translation>{0} を {1} にはできません</translation>
    </message>
    <message>
        <source>{0} cannot read {1} with the strides of {2}</source>
        <translation>{0} は {2} のストライドでは {1} を読めません</translation>
    </message>
    <message>
        <source>{0} cannot take a batch, so it is repeated for each of the {1} items</source>
        <translation>{0} はバッチを扱えないため、{1} 個の要素ごとに繰り返します</translation>
    </message>
    <message>
        <source>{0} cannot write straight into {1}, or else {2}</source>
        <translation>{0} は {1} に直接書き込めません。書き込むと、{2}</translation>
    </message>
    <message>
        <source>{0} cannot write {1} with the strides of {2}</source>
        <translation>{0} は {2} のストライドでは {1} に書き込めません</translation>
    </message>
    <message>
        <source>{0} changes nothing</source>
        <translation>{0} は何も変えません</translation>
    </message>
    <message>
        <source>{0} channels are too few for {1} bins of {2} outputs</source>
        <translation>{0} チャネルでは、出力 {2} 個のビン {1} 個に足りません</translation>
    </message>
    <message numerus="yes">
        <source>{0} channels cannot be put in {1} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{0} channel cannot be put in {1} groups&quot;</extracomment>
        <translation>
            <numerusform>{0} チャネルは {1} 個のグループに分けられません</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} channels do not hold {1} boxes of {2} values</source>
        <translation>{0} チャネルには、{2} 値のボックス {1} 個が収まりません</translation>
    </message>
    <message>
        <source>{0} costs nothing if its tensors share one buffer</source>
        <translation>テンソルが 1 つのバッファーを共有すれば、{0} にコストはかかりません</translation>
    </message>
    <message>
        <source>{0} does not compile: pass {1} failed</source>
        <translation>{0} はコンパイルできません: パス {1} が失敗しました</translation>
    </message>
    <message>
        <source>{0} does not depend on the values of the inputs, and is computed now</source>
        <translation>{0} は入力の値に依存しないため、この時点で計算します</translation>
    </message>
    <message>
        <source>{0} does not depend on {1}, and can run while the hardware engine is busy with it</source>
        <translation>{0} は {1} に依存しないため、ハードウェアエンジンがそれを処理している間に実行できます</translation>
    </message>
    <message>
        <source>{0} does not expect the argument {1}</source>
        <translation>{0} は引数 {1} を取りません</translation>
    </message>
    <message>
        <source>{0} does not multiply by one constant matrix, so it becomes a Gemm</source>
        <translation>{0} は 1 つの定数行列を掛けるものではないため、Gemm になります</translation>
    </message>
    <message>
        <source>{0} does the work of {1} itself</source>
        <translation>{0} が {1} の処理を自分で行います</translation>
    </message>
    <message>
        <source>{0} fits in CMX, so {1} can write straight into it</source>
        <translation>{0} は CMX に収まるため、{1} は直接書き込めます</translation>
    </message>
    <message>
        <source>{0} flattens a tensor of any batch</source>
        <translation>{0} は任意のバッチのテンソルを平坦化します</translation>
    </message>
    <message>
        <source>{0} flattens its input itself, and does not need {1}</source>
        <translation>{0} は自分で入力を平坦化するため、{1} は不要です</translation>
    </message>
    <message>
        <source>{0} fully connected stages read {1}, and one pass over it serves them all</source>
        <translation>{0} 個の全結合ステージが {1} を読んでおり、1 回の走査ですべてまかなえます</translation>
    </message>
    <message>
        <source>{0} gives the same as {1}</source>
        <translation>{0} は {1} と同じ結果になります</translation>
    </message>
    <message>
        <source>{0} gives the same result before {1}, where it may merge into an earlier stage</source>
        <translation>{0} は {1} の前でも同じ結果になり、そこなら前のステージに統合できる可能性があります</translation>
    </message>
    <message>
        <source>{0} has a dimension without a size</source>
        <translation>{0} にサイズのない次元があります</translation>
    </message>
    <message>
        <source>{0} has a factor or a term for each channel, and becomes a ScaleShift</source>
        <translation>{0} はチャネルごとの係数または加数を持つため、ScaleShift になります</translation>
    </message>
    <message>
        <source>{0} has changed since the project was saved</source>
        <translation>{0} はプロジェクトの保存後に変更されています</translation>
    </message>
    <message>
        <source>{0} has no dimensions</source>
        <translation>{0} に次元がありません</translation>
    </message>
    <message>
        <source>{0} has no elements, which the device does not allow</source>
        <translation>{0} には要素がありませんが、デバイスはそれを許しません</translation>
    </message>
    <message>
        <source>{0} has no largest shape</source>
        <translation>{0} には最大の形状がありません</translation>
    </message>
    <message>
        <source>{0} has no place in memory</source>
        <translation>{0} にはメモリ上の場所がありません</translation>
    </message>
    <message>
        <source>{0} has one number for all elements, and becomes ({1} x + {2}) to the power {3}</source>
        <translation>{0} は全要素に同じ数を使うため、({1} x + {2}) の {3} 乗になります</translation>
    </message>
    <message>
        <source>{0} has the shape {1}</source>
        <translation>{0} の形状は {1} です</translation>
    </message>
    <message>
        <source>{0} has values too small for FP16, which is precise only down to 6.1e-5: it reaches at most {1}, and of {2} values {3} become zero and {4} subnormal</source>
        <translation>{0} の値は、6.1e-5 までしか精度を保てない FP16 には小さすぎます。最大でも {1} で、{2} 個の値のうち {3} 個がゼロに、{4} 個が非正規化数になります</translation>
    </message>
    <message>
        <source>{0} has {1} dimensions, and the device allows {2}</source>
        <translation>{0} は {1} 次元ですが、デバイスで扱えるのは {2} 次元までです</translation>
    </message>
    <message>
        <source>{0} holds no arrays</source>
        <translation>{0} には配列がありません</translation>
    </message>
    <message>
        <source>{0} holds no firmware ({1}). {2}</source>
        <translation>{0} にファームウェア ({1}) がありません。{2}</translation>
    </message>
    <message>
        <source>{0} holds no picture, .npy or .npz</source>
        <translation>{0} には画像、.npy、.npz のいずれもありません</translation>
    </message>
    <message>
        <source>{0} holds {1}, which is not an input</source>
        <translation>{0} に含まれる {1} は入力ではありません</translation>
    </message>
    <message>
        <source>{0} input channels exceed the limit of {1}</source>
        <translation>入力チャネル {0} 個が上限 {1} を超えます</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another dims order</source>
        <translation>{0} は {1} のビューですが、次元順序が異なります</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another type</source>
        <translation>{0} は {1} のビューですが、型が異なります</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but needs a buffer of its own</source>
        <translation>{0} は {1} のビューですが、専用のバッファーが必要です</translation>
    </message>
    <message>
        <source>{0} is a wheel or zip file that was cut short. {1}</source>
        <translation>{0} は途中で切れた wheel または zip ファイルです。{1}</translation>
    </message>
    <message>
        <source>{0} is compiled already, so its shapes, preprocessing and outputs cannot be changed</source>
        <translation>{0} はコンパイル済みのため、形状、前処理、出力は変更できません</translation>
    </message>
    <message>
        <source>{0} is computed in {1}, and then converted</source>
        <translation>{0} は {1} で計算してから変換します</translation>
    </message>
    <message>
        <source>{0} is damaged: {1} cannot be unpacked. {2}</source>
        <translation>{0} は破損しています。{1} を展開できません。{2}</translation>
    </message>
    <message>
        <source>{0} is done on each of the {1} inputs of {2}, where it may merge into a hardware convolution</source>
        <translation>{0} を {2} の {1} 個の入力それぞれに行います。そこならハードウェアの畳み込みに統合できる可能性があります</translation>
    </message>
    <message>
        <source>{0} is given two different sizes</source>
        <translation>{0} に 2 つの異なるサイズが指定されています</translation>
    </message>
    <message>
        <source>{0} is moved to DDR, because {1}</source>
        <translation>{0} を DDR へ移します。理由: {1}</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X: it does not start as one</source>
        <translation>{0} は Myriad X 用の blob ではありません。先頭が一致しません</translation>
    </message>
    <message>
        <source>{0} is not a dims order</source>
        <translation>{0} は次元順序ではありません</translation>
    </message>
    <message>
        <source>{0} is not a plugin: {1}</source>
        <translation>{0} はプラグインではありません: {1}</translation>
    </message>
    <message>
        <source>{0} is not an .npz archive, or is cut short</source>
        <translation>{0} は .npz アーカイブではないか、途中で切れています</translation>
    </message>
    <message>
        <source>{0} is not in the same memory as {1}, of which it is a view</source>
        <translation>{0} は {1} のビューですが、同じメモリにありません</translation>
    </message>
    <message>
        <source>{0} is one reshape of {1} to {2}</source>
        <translation>{0} は {1} から {2} への 1 回の形状変更です</translation>
    </message>
    <message>
        <source>{0} is past the limit of 16 MiB for a project</source>
        <translation>{0} はプロジェクトの上限 16 MiB を超えています</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB for a file</source>
        <translation>{0} はファイルの上限 2 GiB を超えています</translation>
    </message>
    <message>
        <source>{0} is taken for a picture, but there is no image input for it</source>
        <translation>{0} は画像とみなされますが、対応する画像入力がありません</translation>
    </message>
    <message>
        <source>{0} is too large for the device</source>
        <translation>{0} はデバイスには大きすぎます</translation>
    </message>
    <message>
        <source>{0} is too large to be firmware. {1}</source>
        <translation>{0} はファームウェアとしては大きすぎます。{1}</translation>
    </message>
    <message>
        <source>{0} is {1} off by its own doing, but the outputs stay within the tolerance</source>
        <translation>{0} は単独で誤差が {1} になりますが、出力は許容誤差内に収まります</translation>
    </message>
    <message>
        <source>{0} is {1} on the device already</source>
        <translation>{0} はデバイス上ですでに {1} です</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be a list of boxes with four corners each</source>
        <translation>{0} は {1} ですが、4 つの座標を持つボックスのリストである必要があります</translation>
    </message>
    <message>
        <source>{0} is {1}, which the device does not have</source>
        <translation>{0} は {1} ですが、デバイスにその型はありません</translation>
    </message>
    <message>
        <source>{0} keeps the whole of its input</source>
        <translation>{0} は入力全体をそのまま残します</translation>
    </message>
    <message>
        <source>{0} layers cannot be compiled:
{1}</source>
        <translation>{0} 個のレイヤーをコンパイルできません:
{1}</translation>
    </message>
    <message>
        <source>{0} lies in memory that no earlier stage writes</source>
        <translation>{0} は、先行するどのステージも書き込まないメモリにあります</translation>
    </message>
    <message>
        <source>{0} lies in the same bytes as what this reads</source>
        <translation>{0} は、これが読み取るものと同じバイトにあります</translation>
    </message>
    <message>
        <source>{0} lies inside {1} already</source>
        <translation>{0} はすでに {1} の中にあります</translation>
    </message>
    <message>
        <source>{0} lies outside its packet</source>
        <translation>{0} がパケットの外にあります</translation>
    </message>
    <message>
        <source>{0} makes a matrix for {1} from any batch</source>
        <translation>{0} は任意のバッチから {1} 用の行列を作ります</translation>
    </message>
    <message>
        <source>{0} moves behind {1}, where it has less to do</source>
        <translation>{0} を、処理量が少なくなる {1} の後ろへ移します</translation>
    </message>
    <message>
        <source>{0} moves only axes of size 1, so no element moves</source>
        <translation>{0} はサイズ 1 の軸しか動かさないため、要素は移動しません</translation>
    </message>
    <message>
        <source>{0} multiplies by -1</source>
        <translation>{0} は -1 を掛けます</translation>
    </message>
    <message>
        <source>{0} multiplies by a constant matrix, which makes it a fully connected layer</source>
        <translation>{0} は定数行列を掛けるため、全結合レイヤーになります</translation>
    </message>
    <message>
        <source>{0} multiplies by the inverse of its divisor</source>
        <translation>{0} は除数の逆数を掛けます</translation>
    </message>
    <message>
        <source>{0} must be VPU_MYRIAD_2480: Stagescope compiles only for the Myriad X</source>
        <translation>{0} は VPU_MYRIAD_2480 である必要があります。Stagescope は Myriad X 向けにだけコンパイルします</translation>
    </message>
    <message>
        <source>{0} must be a constant</source>
        <translation>{0} は定数である必要があります</translation>
    </message>
    <message>
        <source>{0} needs a FILE</source>
        <translation>{0} には FILE が必要です</translation>
    </message>
    <message>
        <source>{0} needs its input in order {1}, but {2} has order {3}</source>
        <translation>{0} には順序 {1} の入力が必要ですが、{2} の順序は {3} です</translation>
    </message>
    <message>
        <source>{0} needs its input with strides {1}, but {2} has {3}</source>
        <translation>{0} にはストライド {1} の入力が必要ですが、{2} は {3} です</translation>
    </message>
    <message>
        <source>{0} needs strides {1}</source>
        <translation>{0} にはストライド {1} が必要です</translation>
    </message>
    <message>
        <source>{0} needs strides {1}, but inside {2} it would have {3}</source>
        <translation>{0} にはストライド {1} が必要ですが、{2} の中では {3} になります</translation>
    </message>
    <message>
        <source>{0} now multiplies before {1} adds</source>
        <translation>{1} の加算の前に {0} が乗算するようになります</translation>
    </message>
    <message>
        <source>{0} of opset {1} is newer than the compiler, and takes an earlier form</source>
        <translation>opset {1} の {0} はコンパイラーより新しいため、以前の形式にします</translation>
    </message>
    <message>
        <source>{0} only joins the slices of {1} in another order</source>
        <translation>{0} は {1} のスライスを別の順序でつなぐだけです</translation>
    </message>
    <message>
        <source>{0} or its readers need its output with strides {1}</source>
        <translation>{0} またはその読み手には、ストライド {1} の出力が必要です</translation>
    </message>
    <message>
        <source>{0} overflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} は FP16 でオーバーフローしますが、この入力では出力に影響しません</translation>
    </message>
    <message>
        <source>{0} reaches outside {1}, of which it is a view</source>
        <translation>{0} は {1} のビューですが、その外にはみ出します</translation>
    </message>
    <message>
        <source>{0} reaches {1}, so it is stored times 2^{2}</source>
        <translation>{0} は {1} に達するため、2^{2} 倍して格納します</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: it is a port of the network</source>
        <translation>{0} は FP16 で表せない {1} に達しますが、ネットワークのポートなので再スケールできません</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: stage {2} of type {3} needs its true values</source>
        <translation>{0} は FP16 で表せない {1} に達しますが、型 {3} のステージ {2} が本来の値を必要とするため再スケールできません</translation>
    </message>
    <message>
        <source>{0} reduces only axes of size 1</source>
        <translation>{0} はサイズ 1 の軸しか縮約しません</translation>
    </message>
    <message>
        <source>{0} replaces whole slices</source>
        <translation>{0} はスライス全体を置き換えます</translation>
    </message>
    <message>
        <source>{0} reshapes {1}, but has another size</source>
        <translation>{0} は {1} の形状を変えたものですが、サイズが異なります</translation>
    </message>
    <message>
        <source>{0} slices of {1} along axis {2} are one split</source>
        <translation>{1} の軸 {2} に沿った {0} 個のスライスは 1 回の分割になります</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages from {1} on cannot take a batch, so they loop over its {2} items</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage, {1}, cannot take a batch, so it loops over its {2} items&quot;</extracomment>
        <translation>
            <numerusform>{1} からの {0} 個のステージはバッチを扱えないため、{2} 個の要素をループで処理します</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} starts at byte {1} of its buffer, but the hardware engine needs a multiple of {2}</source>
        <translation>{0} はバッファーの {1} バイト目から始まりますが、ハードウェアエンジンには {2} の倍数が必要です</translation>
    </message>
    <message>
        <source>{0} streams are impossible: the nearest valid number is {1}</source>
        <translation>ストリーム {0} 個は指定できません。最も近い有効な数は {1} です</translation>
    </message>
    <message>
        <source>{0} takes NAME[STRIDE,STRIDE,...] for each port, not &quot;{1}&quot;</source>
        <translation>{0} には「{1}」ではなく、ポートごとに NAME[STRIDE,STRIDE,...] を指定してください</translation>
    </message>
    <message>
        <source>{0} takes YES or NO, not &quot;{1}&quot;</source>
        <translation>{0} には「{1}」ではなく YES か NO を指定してください</translation>
    </message>
    <message>
        <source>{0} takes a whole number, or -1 for the default, not &quot;{1}&quot;</source>
        <translation>{0} には「{1}」ではなく整数 (既定値なら -1) を指定してください</translation>
    </message>
    <message>
        <source>{0} takes bytes {1} to {2} of {3}, which has only {4}</source>
        <translation>{0} は {3} の {1} から {2} バイト目を占めますが、そこには {4} バイトしかありません</translation>
    </message>
    <message>
        <source>{0} takes every element of one block, which is a crop</source>
        <translation>{0} は 1 つのブロックの全要素を取るため、切り抜きになります</translation>
    </message>
    <message>
        <source>{0} takes its sizes straight from {1} and {2}; a later pass computes its boxes</source>
        <translation>{0} はサイズを {1} と {2} から直接取ります。ボックスは後のパスが計算します</translation>
    </message>
    <message>
        <source>{0} takes one of the {1} items at a time</source>
        <translation>{0} は {1} 個の要素を 1 つずつ処理します</translation>
    </message>
    <message>
        <source>{0} takes out the axis that {1} put in</source>
        <translation>{0} は {1} が加えた軸を取り除きます</translation>
    </message>
    <message>
        <source>{0} takes the form of opset 1</source>
        <translation>{0} は opset 1 の形式になります</translation>
    </message>
    <message>
        <source>{0} takes the same slice as {1}</source>
        <translation>{0} は {1} と同じスライスを取ります</translation>
    </message>
    <message>
        <source>{0} underflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} は FP16 でアンダーフローしますが、この入力では出力に影響しません</translation>
    </message>
    <message>
        <source>{0} undoes {1}</source>
        <translation>{0} は {1} を打ち消します</translation>
    </message>
    <message>
        <source>{0} values cannot be compared with {1}</source>
        <translation>{0} 個の値を {1} 個の値と比較することはできません</translation>
    </message>
    <message>
        <source>{0} values cannot be read as elements of {1} bytes</source>
        <translation>{0} の値は {1} バイトの要素としては読めません</translation>
    </message>
    <message numerus="yes">
        <source>{0} values cannot serve {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value cannot serve {1} channels&quot;</extracomment>
        <translation>
            <numerusform>{0} 個の値は {1} チャネルには使えません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values do not fill a tensor of shape {1}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value does not fill a tensor of shape {1}&quot;</extracomment>
        <translation>
            <numerusform>{0} 個の値では形状 {1} のテンソルに合いません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values from index {1} do not lie in an axis of size {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value from index {1} does not lie in an axis of size {2}&quot;</extracomment>
        <translation>
            <numerusform>インデックス {1} からの {0} 個の値は、サイズ {2} の軸に収まりません</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} weights for each multiplier exceed the limit of {1}</source>
        <translation>乗算器あたり {0} 個の重みが上限 {1} を超えます</translation>
    </message>
    <message>
        <source>{0} widens the same tensor to the same size</source>
        <translation>{0} が同じテンソルを同じサイズに広げています</translation>
    </message>
    <message>
        <source>{0} works on a sequence, which the device takes as an image of one row</source>
        <translation>{0} はシーケンスを処理しますが、デバイスはそれを 1 行の画像として扱います</translation>
    </message>
    <message>
        <source>{0} would be past the limit of 16 MiB for a project</source>
        <translation>{0} はプロジェクトの上限 16 MiB を超えてしまいます</translation>
    </message>
    <message>
        <source>{0} would overflow FP16 above 11.09, so its input is limited to {1}</source>
        <translation>{0} は 11.09 を超えると FP16 でオーバーフローするため、入力を {1} までに制限します</translation>
    </message>
    <message>
        <source>{0} writes order {1}</source>
        <translation>{0} は順序 {1} で書き込みます</translation>
    </message>
    <message>
        <source>{0} writes order {1}, but the network&apos;s output has order {2}</source>
        <translation>{0} は順序 {1} で書き込みますが、ネットワークの出力は順序 {2} です</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}%</translation>
    </message>
    <message>
        <source>{0}, and they do not fit its window</source>
        <translation>{0}。しかしウィンドウに合いません</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}、{1}</translation>
    </message>
    <message>
        <source>{0}. The result is right until pass {1}</source>
        <translation>{0}。パス {1} の前までは結果は正しいです</translation>
    </message>
    <message>
        <source>{0}: Stagescope does not yet support custom OpenCL layers</source>
        <translation>{0}: Stagescope はカスタム OpenCL レイヤーにまだ対応していません</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{0}; and {1} more</source>
        <translation>{0}。ほか {1} 件</translation>
    </message>
    <message>
        <source>{0}; the network wants {1}</source>
        <translation>{0}。ネットワークが必要とするのは {1} です</translation>
    </message>
    <message>
        <source>{0}; the pooling runs on its own again, because with it {1}</source>
        <translation>{0}。プーリングは再び単独で実行します。含めた場合: {1}</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}。{1}</translation>
    </message>
    <message>
        <source>{0}=&quot;{1}&quot; names a layer that does not exist</source>
        <translation>{0}=&quot;{1}&quot; が存在しないレイヤーを指しています</translation>
    </message>
    <message>
        <source>{0}
    {1}</source>
        <translation>{0}
    {1}</translation>
    </message>
    <message>
        <source>{0}
No firmware was found either. {1}</source>
        <translation>{0}
ファームウェアも見つかりませんでした。{1}</translation>
    </message>
    <message>
        <source>{0}
{1}</source>
        <translation>{0}
{1}</translation>
    </message>
    <message numerus="yes">
        <source>{1} CMX slices are impossible with {0} streams: the nearest valid number is {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} CMX slices are impossible with {0} stream: the nearest valid number is {2}&quot;</extracomment>
        <translation>
            <numerusform>ストリーム {0} 個では CMX スライス {1} 個は指定できません。最も近い有効な数は {2} です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} SHAVEs are impossible with {0} streams: the nearest valid number is {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} SHAVEs are impossible with {0} stream: the nearest valid number is {2}&quot;</extracomment>
        <translation>
            <numerusform>ストリーム {0} 個では SHAVE {1} 個は指定できません。最も近い有効な数は {2} です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes a pooling over {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes a pooling over {0} value&quot;</extracomment>
        <translation>
            <numerusform>{1} は {0} 個の値のプーリングになります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes {0} layers that each repeat one axis</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes {0} layer that repeats one axis&quot;</extracomment>
        <translation>
            <numerusform>{1} は、それぞれ 1 つの軸を繰り返す {0} 個のレイヤーになります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} axes, so it cannot have the order that is given</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} axis, so it cannot have the order that is given&quot;</extracomment>
        <translation>
            <numerusform>{1} の軸は {0} 個なので、指定の順序にはできません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but needs {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but needs {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} の値は {0} 個ですが、必要なのは {2} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but the input has {2} spatial axes</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but the input has {2} spatial axes&quot;</extracomment>
        <translation>
            <numerusform>{1} の値は {0} 個ですが、入力の空間軸は {2} 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {2} axes, but {0} strides are given for it</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {2} axes, but {0} stride is given for it&quot;</extracomment>
        <translation>
            <numerusform>{1} の軸は {2} 個ですが、ストライドが {0} 個指定されています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>{1} は {2} に達して FP16 の上限 65504 を超えるため、{3} 個の値のうち {0} 個が有限でなくなります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} should hold {0} values, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} should hold {0} value, not {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} の値は {2} 個ではなく {0} 個である必要があります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} takes its input as a matrix of {0} rows</source>
        <extracomment>{0} is the count. Singular: &quot;{1} takes its input as a matrix of {0} row&quot;</extracomment>
        <translation>
            <numerusform>{1} は入力を {0} 行の行列として扱います</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} input channels in {0} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} input channels in {0} group&quot;</extracomment>
        <translation>
            <numerusform>重み {1} 個は、{0} グループの入力 {2} チャネルに合いません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} inputs and {0} outputs</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} inputs and {0} output&quot;</extracomment>
        <translation>
            <numerusform>重み {1} 個は入力 {2} 個、出力 {0} 個に合いません</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing {0}</source>
        <translation>{0} を比較しています</translation>
    </message>
    <message>
        <source>Copies: {0} in the first, {1} in the second.</source>
        <translation>コピー: 1 つ目は {0}、2 つ目は {1}。</translation>
    </message>
    <message>
        <source>In the end they are the same again.</source>
        <translation>最終的には再び同じになります。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler stopped in the pass that follows {0}</source>
        <translation>Intel のコンパイラーは {0} の次のパスで停止しました</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} gives its origin as &quot;{1}&quot;</source>
        <translation>{0} の後の Intel のダンプでは、由来は「{1}」です</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} has it so, and gives no reason</source>
        <translation>{0} の後の Intel のダンプでこうなっており、理由は示されていません</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} no longer has it</source>
        <translation>{0} の後の Intel のダンプにはもうありません</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold no weights, so they cannot be run or written as a blob; open the model&apos;s .xml or its blob for that</source>
        <translation>Intel のダンプには重みがないため、実行も blob への書き出しもできません。その場合はモデルの .xml か blob を開いてください</translation>
    </message>
    <message>
        <source>It is the same program, with other weights: up to {0}% apart.</source>
        <translation>同じプログラムで、重みが異なります (最大 {0}%)。</translation>
    </message>
    <message>
        <source>It is the same program, with slightly different weights: up to {0}% apart.</source>
        <translation>同じプログラムで、重みがわずかに異なります (最大 {0}%)。</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options: attempt {0}</source>
        <translation>blob のオプションを探しています: {0} 回目</translation>
    </message>
    <message>
        <source>No options were found that turn {0} into {1}; it comes nearest with {2}.</source>
        <translation>{0} を {1} にするオプションは見つかりませんでした。最も近いのは {2} の場合です。</translation>
    </message>
    <message>
        <source>Put the .bin beside the model, or name it with --weights FILE.</source>
        <translation>.bin をモデルと同じ場所に置くか、--weights FILE で指定してください。</translation>
    </message>
    <message>
        <source>Stage {0} ({1}), which is {2} in the second: {3}.</source>
        <translation>ステージ {0} ({1})、2 つ目では {2}: {3}。</translation>
    </message>
    <message>
        <source>Stage {0} ({1}): {2}.</source>
        <translation>ステージ {0} ({1}): {2}。</translation>
    </message>
    <message>
        <source>Stages on SHAVEs: {0} in the first, {1} in the second.</source>
        <translation>SHAVE のステージ: 1 つ目は {0}、2 つ目は {1}。</translation>
    </message>
    <message>
        <source>Stages on the hardware engine: {0} in the first, {1} in the second.</source>
        <translation>ハードウェアエンジンのステージ: 1 つ目は {0}、2 つ目は {1}。</translation>
    </message>
    <message>
        <source>Tensors in DDR: {0} KiB in the first, {1} KiB in the second.</source>
        <translation>DDR のテンソル: 1 つ目は {0} KiB、2 つ目は {1} KiB。</translation>
    </message>
    <message>
        <source>The batch is {0} in the first and {1} in the second.</source>
        <translation>バッチは 1 つ目が {0}、2 つ目が {1} です。</translation>
    </message>
    <message>
        <source>The blob is the first of the two, and that compilation is the second.</source>
        <translation>blob が 1 つ目、そのコンパイル結果が 2 つ目です。</translation>
    </message>
    <message>
        <source>The first does not compile: {0}</source>
        <translation>1 つ目はコンパイルできません: {0}</translation>
    </message>
    <message>
        <source>The inputs are {0} in the first and {1} in the second.</source>
        <translation>入力は 1 つ目が {0}、2 つ目が {1} です。</translation>
    </message>
    <message>
        <source>The number of CMX slices is {0} in the first and {1} in the second.</source>
        <translation>CMX スライスの数は 1 つ目が {0}、2 つ目が {1} です。</translation>
    </message>
    <message>
        <source>The number of SHAVEs is {0} in the first and {1} in the second.</source>
        <translation>SHAVE の数は 1 つ目が {0}、2 つ目が {1} です。</translation>
    </message>
    <message>
        <source>The outputs are {0} in the first and {1} in the second.</source>
        <translation>出力は 1 つ目が {0}、2 つ目が {1} です。</translation>
    </message>
    <message>
        <source>The second does not compile: {0}</source>
        <translation>2 つ目はコンパイルできません: {0}</translation>
    </message>
    <message numerus="yes">
        <source>They are different programs: {0} of {1} stages differ.</source>
        <extracomment>{0} is the count. Singular: &quot;They are different programs: {0} of {1} stages differs.&quot;</extracomment>
        <translation>
            <numerusform>異なるプログラムです。{1} 個中 {0} 個のステージが異なります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are the same after each of the {0} passes that both have.</source>
        <extracomment>{0} is the count. Singular: &quot;They are the same after the {0} pass that both have.&quot;</extracomment>
        <translation>
            <numerusform>共通する {0} 個のパスのどの後でも同じです。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation>同じです。</translation>
    </message>
    <message>
        <source>They part at pass {0}.</source>
        <translation>パス {0} で分かれます。</translation>
    </message>
    <message>
        <source>To see whether that matters, give compare your framework&apos;s results with --expected.</source>
        <translation>影響があるか確かめるには、お使いのフレームワークの結果を --expected で compare に渡してください。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension with its value</source>
        <translation>「{0}」は値付きの次元ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension</source>
        <translation>「{0}」は次元ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list in brackets</source>
        <translation>「{0}」はかっこで囲んだリストではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size or an offset</source>
        <translation>「{0}」はサイズでもオフセットでもありません</translation>
    </message>
    <message>
        <source>a blob of version {0}.{1} cannot be stamped as one of release 2021.4</source>
        <translation>バージョン {0}.{1} の blob にリリース 2021.4 の刻印はできません</translation>
    </message>
    <message>
        <source>an edge joins two nodes that it cannot join</source>
        <translation>つなげない 2 つのノードをエッジがつないでいます</translation>
    </message>
    <message>
        <source>at &quot;{0}&quot;, {1}</source>
        <translation>「{0}」で、{1}</translation>
    </message>
    <message>
        <source>cannot read the dump {0}: {1}</source>
        <translation>ダンプ {0} を読み込めません: {1}</translation>
    </message>
    <message>
        <source>cannot read the folder {0}: {1}</source>
        <translation>フォルダー {0} を読み込めません: {1}</translation>
    </message>
    <message>
        <source>diff needs two sides: FILE and OTHER, or FILE and --other with the options that differ</source>
        <translation>diff には比べる 2 つが必要です。FILE と OTHER、または FILE と、異なるオプションを与える --other を指定してください</translation>
    </message>
    <message>
        <source>it has more layers than the limit of {0}</source>
        <translation>レイヤー数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>it has more ports than the limit of {0}</source>
        <translation>ポート数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>it has more tags and attributes than the limit of {0}</source>
        <translation>タグと属性の数が上限の {0} を超えています</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs in the first and {1} in the second</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE in the first and {1} in the second&quot;</extracomment>
        <translation>
            <numerusform>SHAVE は 1 つ目が {0} 個、2 つ目が {1} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} only in the first</source>
        <translation>{0} は 1 つ目にしかありません</translation>
    </message>
    <message>
        <source>it has {0} only in the second</source>
        <translation>{0} は 2 つ目にしかありません</translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation>グラフが含まれていません</translation>
    </message>
    <message>
        <source>it is a DOT graph, but not one that Intel&apos;s compiler dumped</source>
        <translation>DOT のグラフですが、Intel のコンパイラーがダンプしたものではありません</translation>
    </message>
    <message>
        <source>it is cut short or not in the DOT language: {0}</source>
        <translation>途中で切れているか、DOT 言語ではありません: {0}</translation>
    </message>
    <message>
        <source>it is of type {0} in the first and {1} in the second</source>
        <translation>型は 1 つ目が {0}、2 つ目が {1} です</translation>
    </message>
    <message>
        <source>it needs {0} bytes at offset {1}, but {2} has only {3}: the file is truncated, or belongs to another network; download it again, or name the right one with --weights FILE</source>
        <translation>オフセット {1} から {0} バイト必要ですが、{2} は {3} バイトしかありません。ファイルが途中で切れているか、別のネットワークのものです。ダウンロードし直すか、正しいファイルを --weights FILE で指定してください</translation>
    </message>
    <message>
        <source>it runs after {0} in the first, but before it in the second</source>
        <translation>1 つ目では {0} の後に、2 つ目ではその前に実行されます</translation>
    </message>
    <message>
        <source>it runs beside {0} in the first and beside {1} in the second</source>
        <translation>並行して実行される相手は 1 つ目が {0}、2 つ目が {1} です</translation>
    </message>
    <message>
        <source>it takes the dimension {0} twice</source>
        <translation>次元 {0} を 2 回使っています</translation>
    </message>
    <message>
        <source>its elements are nested deeper than the limit of {0}</source>
        <translation>要素の入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>its header is past the limit of 64 KiB</source>
        <translation>ヘッダーが上限の 64 KiB を超えています</translation>
    </message>
    <message>
        <source>its masks do not fit its ports</source>
        <translation>マスクがポートに合いません</translation>
    </message>
    <message>
        <source>its number of tensors is {0} in the first and {1} in the second</source>
        <translation>テンソルの数は 1 つ目が {0}、2 つ目が {1} です</translation>
    </message>
    <message>
        <source>its parameters differ, and one of the two has them in a form that we cannot read</source>
        <translation>パラメーターが異なり、片方は読み取れない形式です</translation>
    </message>
    <message>
        <source>its weights are needed, but {0} cannot be read ({1}); put the .bin there, or name it with --weights FILE</source>
        <translation>重みが必要ですが、{0} を読み込めません ({1})。.bin をそこに置くか、--weights FILE で指定してください</translation>
    </message>
    <message>
        <source>its {0} bytes are not those of an array of shape {1}</source>
        <translation>{0} バイトでは形状 {1} の配列に合いません</translation>
    </message>
    <message>
        <source>layer {0} ({1}) brings the constants that must be computed to {2} values, past the limit of {3}</source>
        <translation>レイヤー {0} ({1}) により、計算が必要な定数が {2} 個の値になり、上限の {3} を超えます</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>ステージなし</translation>
    </message>
    <message>
        <source>only a blob can be opened with its IR, and {0} is not one</source>
        <translation>IR と一緒に開けるのは blob だけですが、{0} は blob ではありません</translation>
    </message>
    <message>
        <source>only the first has it</source>
        <translation>1 つ目にしかありません</translation>
    </message>
    <message>
        <source>only the second has it</source>
        <translation>2 つ目にしかありません</translation>
    </message>
    <message>
        <source>several inputs or outputs are named {0}, so one of them is now called {1}</source>
        <translation>{0} という名前の入力または出力が複数あるため、その 1 つを {1} としました</translation>
    </message>
    <message>
        <source>some of its values are not numbers</source>
        <translation>一部の値が数値ではありません</translation>
    </message>
    <message>
        <source>stage {0} does not follow the stage that it is injected into</source>
        <translation>ステージ {0} が注入先のステージの後にありません</translation>
    </message>
    <message>
        <source>stage {0} has too many descriptors</source>
        <translation>ステージ {0} のディスクリプターが多すぎます</translation>
    </message>
    <message>
        <source>stage {0} lacks the ports of its type</source>
        <translation>ステージ {0} にその型のポートがありません</translation>
    </message>
    <message>
        <source>the XML is malformed at character {0}: {1}</source>
        <translation>XML の {0} 文字目が不正です: {1}</translation>
    </message>
    <message>
        <source>the default options</source>
        <translation>既定のオプション</translation>
    </message>
    <message>
        <source>the dims {0} do not fit the order {1}</source>
        <translation>次元 {0} が順序 {1} に合いません</translation>
    </message>
    <message>
        <source>the loop that {0} starts has {1} turns, but slices for only {2}</source>
        <translation>{0} で始まるループの反復は {1} 回ですが、スライスは {2} 回分しかありません</translation>
    </message>
    <message>
        <source>the node {0} is neither a stage nor a tensor</source>
        <translation>ノード {0} はステージでもテンソルでもありません</translation>
    </message>
    <message>
        <source>the two have no pass in common: the first ends with {0}, and the second with {1}</source>
        <translation>2 つに共通のパスがありません。1 つ目は {0} で、2 つ目は {1} で終わります</translation>
    </message>
    <message>
        <source>the values of {0} are needed, and only the weights can give them</source>
        <translation>{0} の値が必要ですが、それは重みからしか得られません</translation>
    </message>
    <message>
        <source>the values of {0} differ by {1}%</source>
        <translation>{0} の値が {1}% 異なります</translation>
    </message>
    <message>
        <source>the word &quot;{0}&quot; is not known here</source>
        <translation>ここでは「{0}」という語は不明です</translation>
    </message>
    <message>
        <source>there is nothing to compare yet</source>
        <translation>まだ比較するものがありません</translation>
    </message>
    <message>
        <source>this needs the network&apos;s weights, which are missing; put the .bin beside the model, or name it with --weights FILE</source>
        <translation>これにはネットワークの重みが必要ですが、見つかりません。.bin をモデルと同じ場所に置くか、--weights FILE で指定してください</translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the axes, offsets or padding of {0} layers are guessed: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the axes, offsets or padding of {0} layer are guessed: {1}&quot;</extracomment>
        <translation>
            <numerusform>重みがないため、{0} 個のレイヤーの軸、オフセット、パディングは推測です: {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the constants of {0} layers are unknown, so they keep the file&apos;s shapes and compiling may stop there: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the constants of {0} layer are unknown, so it keeps the file&apos;s shapes and compiling may stop there: {1}&quot;</extracomment>
        <translation>
            <numerusform>重みがないため {0} 個のレイヤーの定数が不明です。ファイルの形状をそのまま使うので、そこでコンパイルが止まることがあります: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>without the weights, the constants that decide shapes are those for the file&apos;s own sizes, and may not follow --shape as the real ones do</source>
        <translation>重みがないため、形状を決める定数はファイル自身のサイズに対応するものになり、本物のようには --shape に追従しないことがあります</translation>
    </message>
    <message>
        <source>{0} and {1} are of different runs: empty the folder, and dump again</source>
        <translation>{0} と {1} は別々の実行のものです。フォルダーを空にしてダンプし直してください</translation>
    </message>
    <message>
        <source>{0} comes from {1} in the first and from {2} in the second</source>
        <translation>{0} の書き込み元は 1 つ目が {1}、2 つ目が {2} です</translation>
    </message>
    <message>
        <source>{0} has the program and the weights of {1} compiled with {2}, though not the same bytes.</source>
        <translation>{0} は、{1} を {2} でコンパイルしたものとプログラムと重みが同じですが、バイト列は異なります。</translation>
    </message>
    <message>
        <source>{0} has the strides {1} in the first and {2} in the second</source>
        <translation>{0} のストライドは 1 つ目が {1}、2 つ目が {2} です</translation>
    </message>
    <message>
        <source>{0} has {1} bytes, but the XML describes only {2}: unless layers were cut from the XML, it belongs to another network or precision, and --weights FILE should name the right one</source>
        <translation>{0} は {1} バイトですが、XML が記述しているのは {2} バイトだけです。XML からレイヤーを削ったのでなければ、別のネットワークか別の精度のものなので、正しいファイルを --weights FILE で指定してください</translation>
    </message>
    <message>
        <source>{0} has {1}x{2} pixels, past the limit of {3} megapixels</source>
        <translation>{0} は {1}x{2} ピクセルで、上限の {3} メガピクセルを超えています</translation>
    </message>
    <message>
        <source>{0} holds the dumps of several compilations ({1}): move those of one to a folder of their own</source>
        <translation>{0} には複数のコンパイルのダンプがあります ({1})。1 つ分を別のフォルダーに移してください</translation>
    </message>
    <message>
        <source>{0} is a PyTorch file; export the model to ONNX with torch.onnx.export, and open that</source>
        <translation>{0} は PyTorch のファイルです。torch.onnx.export でモデルを ONNX にエクスポートしてから開いてください</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow Lite (TFLite) model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} は TensorFlow Lite (TFLite) のモデルです。tf2onnx で ONNX に、または OpenVINO のコンバーターで IR に変換してから開いてください</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow or Keras model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} は TensorFlow または Keras のモデルです。tf2onnx で ONNX に、または OpenVINO のコンバーターで IR に変換してから開いてください</translation>
    </message>
    <message>
        <source>{0} is a folder without .dot files: open the model or the blob in it, or the folder that MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY named</source>
        <translation>{0} は .dot ファイルのないフォルダーです。中のモデルや blob を開くか、MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY で指定したフォルダーを開いてください</translation>
    </message>
    <message>
        <source>{0} is a graph file of the NCSDK, for the first-generation Neural Compute Stick (Myriad 2); convert the model that it was made from to an IR or to ONNX, and open that</source>
        <translation>{0} は初代 Neural Compute Stick (Myriad 2) 用の NCSDK のグラフファイルです。元のモデルを IR か ONNX に変換してから開いてください</translation>
    </message>
    <message>
        <source>{0} is a model of its own, not the weights of an IR; name the .bin that was made together with the XML with --weights FILE</source>
        <translation>{0} は IR の重みではなく、それ自体がモデルです。XML と一緒に作られた .bin を --weights FILE で指定してください</translation>
    </message>
    <message>
        <source>{0} is a web page (HTML) or a server&apos;s error message that was saved in place of the file; download it again, from a link to the raw file</source>
        <translation>{0} は、ファイルの代わりに保存された Web ページ (HTML) かサーバーのエラーメッセージです。生のファイルへのリンクからダウンロードし直してください</translation>
    </message>
    <message>
        <source>{0} is compiled already, so it cannot be the IR of a blob</source>
        <translation>{0} はコンパイル済みのため、blob の IR にはなりません</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X, and not XML; if it is the .bin of an IR, which holds only the weights, open the .xml that belongs to it</source>
        <translation>{0} は Myriad X 用の blob でも XML でもありません。重みだけを含む IR の .bin なら、対応する .xml を開いてください</translation>
    </message>
    <message>
        <source>{0} is only a Git LFS pointer; fetch the real file with &quot;git lfs pull&quot;</source>
        <translation>{0} は Git LFS のポインターにすぎません。「git lfs pull」で実体を取得してください</translation>
    </message>
    <message>
        <source>{0} is past the limit of 1 MiB for a config file</source>
        <translation>{0} は設定ファイルの上限 1 MiB を超えています</translation>
    </message>
    <message>
        <source>{0} is past the limit of 128 MiB for an XML</source>
        <translation>{0} は XML の上限 128 MiB を超えています</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB once it is unpacked</source>
        <translation>{0} は展開すると上限の 2 GiB を超えます</translation>
    </message>
    <message>
        <source>{0} is scratch, but also at a port</source>
        <translation>{0} は作業領域ですが、ポートにもつながっています</translation>
    </message>
    <message>
        <source>{0} is text, but not XML, so it is not an OpenVINO IR; open an IR&apos;s .xml, an .onnx or a blob</source>
        <translation>{0} はテキストですが XML ではないため、OpenVINO IR ではありません。IR の .xml、.onnx、blob のいずれかを開いてください</translation>
    </message>
    <message>
        <source>{0} is too large for a dump: the limit is {1} MiB</source>
        <translation>{0} はダンプとしては大きすぎます。上限は {1} MiB です</translation>
    </message>
    <message>
        <source>{0} is {1} in the first and {2} in the second</source>
        <translation>{0} は 1 つ目が {1}、2 つ目が {2} です</translation>
    </message>
    <message>
        <source>{0} is, byte for byte, {1} compiled with {2}.</source>
        <translation>{0} は、{1} を {2} でコンパイルしたものとバイト単位で一致します。</translation>
    </message>
    <message>
        <source>{0} lies in {1} in the first and in {2} in the second</source>
        <translation>{0} の場所は 1 つ目が {1}、2 つ目が {2} です</translation>
    </message>
    <message>
        <source>{0} looks like an ONNX model, which opens only if its name ends in .onnx</source>
        <translation>{0} は ONNX モデルのようですが、名前が .onnx で終わっていないと開けません</translation>
    </message>
    <message>
        <source>{0}; if the file is the .bin of an IR, open the .xml that belongs to it</source>
        <translation>{0}。このファイルが IR の .bin なら、対応する .xml を開いてください</translation>
    </message>
    <message>
        <source>writing out its turns would pass the limit of {0} layers</source>
        <translation>反復を展開すると上限の {0} レイヤーを超えます</translation>
    </message>
    <message>
        <source>{0} has no elements, which a blob cannot express</source>
        <translation>{0} には要素がなく、blob では表現できません</translation>
    </message>
    <message>
        <source>Folds the inputs&apos; mean, scale and channel order into the first weights, where that is exact.</source>
        <translation>結果が厳密に同じになる場合、入力の平均、スケール、チャネル順を最初の重みに取り込みます。</translation>
    </message>
    <message>
        <source>{0} has many rows, which one 1x1 convolution takes all at once</source>
        <translation>{0} は行数が多いため、1 つの 1x1 畳み込みでまとめて処理します</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: as early as {3} the values reach {4}, and FP16 ends at 65504</source>
        <translation>入力 {0} ({1} から {2}) はこのネットワークには大きすぎるようです。{3} の時点で値が {4} に達しますが、FP16 の上限は 65504 です</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: it reaches the first convolution unscaled, and {3} gives values of about {4} where about 1 is usual</source>
        <translation>入力 {0} ({1} から {2}) はこのネットワークには大きすぎるようです。スケーリングされずに最初の畳み込みに届き、{3} の値が通常の約 1 に対して約 {4} になります</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too small for the network: {3} gives nearly the same values all over the picture</source>
        <translation>入力 {0} ({1} から {2}) はこのネットワークには小さすぎるようです。{3} の値が画像全体でほとんど同じになります</translation>
    </message>
    <message>
        <source>it multiplies a channel by zero</source>
        <translation>あるチャネルにゼロを掛けます</translation>
    </message>
    <message>
        <source>its input or its output is empty</source>
        <translation>入力または出力が空です</translation>
    </message>
    <message>
        <source>no input has three colours to reverse</source>
        <translation>逆順にできる 3 色を持つ入力がありません</translation>
    </message>
    <message>
        <source>no input is a picture, so --mean and --scale must name theirs, as in --scale NAME=255</source>
        <translation>画像の入力がないため、--mean と --scale には --scale NAME=255 のように入力名が必要です</translation>
    </message>
    <message>
        <source>no stage resizes as {0} does, so it works on one axis at a time</source>
        <translation>{0} と同じリサイズをするステージがないため、1 軸ずつ処理します</translation>
    </message>
    <message>
        <source>none of the {0} has the name and size of one in the graph, whose outputs are {1}; {2}</source>
        <translation>{0}の中に、名前とサイズがグラフのものと一致するものがありません。グラフの出力は {1} です。{2}</translation>
    </message>
    <message>
        <source>not only plain convolutions read it</source>
        <translation>通常の畳み込み以外からも読まれています</translation>
    </message>
    <message>
        <source>of the {0}, {1} is left out: its shape is {2}, but the network&apos;s is {3}</source>
        <translation>{0}のうち {1} は除外します。形状が {2} ですが、ネットワークでは {3} です</translation>
    </message>
    <message>
        <source>the device adds epsilon outside the root, so the result of {0} is corrected</source>
        <translation>デバイスは epsilon を平方根の外で足すため、{0} の結果を補正します</translation>
    </message>
    <message>
        <source>the device computes {0} only in FP16</source>
        <translation>デバイスは {0} を FP16 でしか計算しません</translation>
    </message>
    <message>
        <source>the device has no half-pixel mode, so the boxes of {0} are moved instead</source>
        <translation>デバイスにハーフピクセルモードがないため、代わりに {0} のボックスをずらします</translation>
    </message>
    <message>
        <source>the device has no such {0}, so {1} gathers what it needs along each axis</source>
        <translation>デバイスにそのような {0} はないため、{1} は必要なものを軸ごとに集めます</translation>
    </message>
    <message>
        <source>the device normalises only rows of images, so {0} takes its values as such</source>
        <translation>デバイスは画像の行しか正規化できないため、{0} は値をそのように扱います</translation>
    </message>
    <message>
        <source>the device pads only images, and only outwards, so {0} is taken apart</source>
        <translation>デバイスは画像を外側にしかパディングできないため、{0} を分解します</translation>
    </message>
    <message>
        <source>the device&apos;s Gelu is the exact one, so the approximation in {0} is spelt out</source>
        <translation>デバイスの Gelu は厳密なものなので、{0} の近似式を展開します</translation>
    </message>
    <message>
        <source>the device&apos;s PRelu cannot apply the slopes of {0} along these axes</source>
        <translation>デバイスの PRelu は、{0} の傾きをこれらの軸に沿って適用できません</translation>
    </message>
    <message>
        <source>the device&apos;s poolings have no dilation, so {0} works on one axis at a time</source>
        <translation>デバイスのプーリングには膨張がないため、{0} は 1 軸ずつ処理します</translation>
    </message>
    <message>
        <source>the inputs are random values; give those that the expected or observed tensors were made from with --input</source>
        <translation>入力が乱数です。期待テンソルや実測テンソルの元になった入力を --input で指定してください</translation>
    </message>
    <message numerus="yes">
        <source>the labels do not fit output {1}: it has {2} classes, but there are {0} labels</source>
        <extracomment>{0} is the count. Singular: &quot;the labels do not fit output {1}: it has {2} classes, but there is {0} label&quot;</extracomment>
        <translation>
            <numerusform>ラベルが出力 {1} に合いません。クラスは {2} 個ですが、ラベルは {0} 個です</numerusform>
        </translation>
    </message>
    <message>
        <source>the last state of {0} is taken from those of all its steps</source>
        <translation>{0} の最後の状態は、全ステップの状態から取り出します</translation>
    </message>
    <message>
        <source>the preprocessing of {0} is folded into the weights of {1}, which is exact</source>
        <translation>{0} の前処理を {1} の重みに取り込みます (結果は厳密に同じです)</translation>
    </message>
    <message>
        <source>the preprocessing of {0} stays outside the weights, because {1}</source>
        <translation>{0} の前処理は重みの外に残します。理由: {1}</translation>
    </message>
    <message>
        <source>the stick only replaces elements, and cannot combine them with their updates</source>
        <translation>スティックは要素を置き換えるだけで、更新値と組み合わせることはできません</translation>
    </message>
    <message>
        <source>the weights of the first layers now do the preprocessing of {0}</source>
        <translation>{0} の前処理は、最初のレイヤーの重みが行うようになりました</translation>
    </message>
    <message>
        <source>the weights of {0} take the channels of {1} in reverse</source>
        <translation>{0} の重みは {1} のチャネルを逆順に受け取ります</translation>
    </message>
    <message>
        <source>the weights of {0} would no longer fit in FP16</source>
        <translation>{0} の重みが FP16 に収まらなくなります</translation>
    </message>
    <message>
        <source>these expected tensors are not compared, because the compiler has fused them away; --after source keeps them all: {0}</source>
        <translation>次の期待テンソルは、コンパイラーが融合してなくなったため比較しません。--after source ならすべて残ります: {0}</translation>
    </message>
    <message>
        <source>these observed tensors are not compared, because they are no outputs; --output makes them so: {0}</source>
        <translation>次の実測テンソルは出力ではないため比較しません。--output で出力にできます: {0}</translation>
    </message>
    <message>
        <source>{0} becomes an MVN over each group, and a factor and a term for each channel</source>
        <translation>{0} は、グループごとの MVN と、チャネルごとの係数および加数になります</translation>
    </message>
    <message>
        <source>{0} is not a file of labels, which is plain text with the name of one class on each line</source>
        <translation>{0} はラベルのファイルではありません。ラベルのファイルは、1 行に 1 つクラス名を書いたプレーンテキストです</translation>
    </message>
    <message>
        <source>{0} pads with zeros, which would no longer stand for the mean</source>
        <translation>{0} はゼロでパディングしますが、そのゼロが平均を表さなくなります</translation>
    </message>
    <message>
        <source>it has more names and parts than the limit of {0}</source>
        <translation>名前と構成要素の数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>node {0} has more inputs or outputs than the limit of {1}</source>
        <translation>ノード {0} の入力または出力の数が上限の {1} を超えています</translation>
    </message>
    <message>
        <source>the device computes with the bytes of {0} in FP16</source>
        <translation>デバイスは {0} のバイトを FP16 で計算します</translation>
    </message>
    <message>
        <source>the file is past the limit of 2 GiB</source>
        <translation>ファイルが上限の 2 GiB を超えています</translation>
    </message>
    <message>
        <source>the stick cannot give an output that has no elements</source>
        <translation>スティックは要素のない出力を返せません</translation>
    </message>
    <message>
        <source>{0} is a constant or a port of the network, with a place of its own, so it cannot lie inside {1}</source>
        <translation>{0} はネットワークの定数またはポートで専用の場所を持つため、{1} の中には置けません</translation>
    </message>
    <message>
        <source>A blob holds no names of layers and no passes. Open it with its IR (--ir MODEL.xml) to get them back.</source>
        <translation>blob にはレイヤー名もパスもありません。IR と一緒に開くと（--ir MODEL.xml）復元できます。</translation>
    </message>
    <message>
        <source>Compile its IR again to get a blob of format 6.0.</source>
        <translation>IR をコンパイルし直すと、形式 6.0 の blob が得られます。</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold neither the weights nor the reasons for what a pass did, so they cannot be run</source>
        <translation>Intel のダンプには重みもパスの処理理由も含まれないため、実行できません</translation>
    </message>
    <message>
        <source>It is the same program, with the same weights scaled by other powers of two.</source>
        <translation>同じプログラムで、同じ重みが別の 2 のべき乗でスケールされています。</translation>
    </message>
    <message>
        <source>Its tensors and its raw parameters are still shown. Which of them it writes may be a guess.</source>
        <translation>テンソルと生のパラメーターは表示されます。どのテンソルに書き込むかは推測の場合があります。</translation>
    </message>
    <message>
        <source>Open the model itself for those, or hold the two against each other: stagescope-cli diff DUMPS MODEL.xml</source>
        <translation>それらが必要ならモデル自体を開くか、両者を比べてください: stagescope-cli diff DUMPS MODEL.xml</translation>
    </message>
    <message>
        <source>The weights were not compared, since one side lacks them.</source>
        <translation>片方に重みがないため、重みは比較していません。</translation>
    </message>
    <message>
        <source>a blob of format {0}.{1} can be looked at and simulated, but neither written nor sent to a stick</source>
        <translation>形式 {0}.{1} の blob は表示とシミュレーションはできますが、書き出すこともスティックに送ることもできません</translation>
    </message>
    <message>
        <source>format {0} is from before OpenVINO 2020.4, so this blob cannot be written again or sent to a stick from here, and the names of its layers and its passes are missing</source>
        <translation>形式 {0} は OpenVINO 2020.4 より前のものなので、この blob はここから書き出すこともスティックに送ることもできず、レイヤー名とパスもありません</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which Intel never published, and it is not laid out as 4.0 is: {2}</source>
        <translation>形式は {0}.{1} で、Intel が公開したことがなく、4.0 とも配置が異なります: {2}</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which is newer than any that we know; the last is 6.0</source>
        <translation>形式は {0}.{1} で、既知のどの形式よりも新しいものです。最新は 6.0 です</translation>
    </message>
    <message>
        <source>the blob has version {0}; stages: {1}; batch: {2}; SHAVEs: {3}; CMX slices: {4}; constants: {5} KiB; scratch in DDR: {6} KiB; inputs: {7}; outputs: {8}</source>
        <translation>blob のバージョンは {0} です。ステージ: {1}、バッチ: {2}、SHAVE: {3}、CMX スライス: {4}、定数: {5} KiB、DDR の作業領域: {6} KiB、入力: {7}、出力: {8}</translation>
    </message>
    <message>
        <source>{0} has the program of {1} compiled with {2}.</source>
        <translation>{0} のプログラムは、{1} を {2} でコンパイルしたものと同じです。</translation>
    </message>
    <message>
        <source>{0} is scaled by {1} in the second, which the stage undoes</source>
        <translation>{0} は 2 つ目では {1} 倍されており、ステージがそれを元に戻します</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages, from {2} on, are of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage ({2}) is of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there&quot;</extracomment>
        <translation>
            <numerusform>{2} 以降の {0} 個のステージはタイプ「{1}」で、そのパラメーターを読めないため、シミュレーターはそこで止まります</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob holds no passes. Its names are those of the nearest compilation of its IR.</source>
        <translation>blob にはパスがありません。名前は、その IR の最も近いコンパイル結果のものです。</translation>
    </message>
    <message>
        <source>it has more boxes for each cell than the limit of {0}</source>
        <translation>セルあたりのボックス数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>its constants use the same weights again and again, past the limit of 2 GiB</source>
        <translation>定数が同じ重みを繰り返し使っており、上限の 2 GiB を超えています</translation>
    </message>
    <message>
        <source>layer {0} ({1}) is given a shape that no tensor can have</source>
        <translation>レイヤー {0} ({1}) に、どのテンソルも取りえない形状が与えられています</translation>
    </message>
    <message>
        <source>splitting stage {0} would pass the limit of {1} stages</source>
        <translation>ステージ {0} を分割すると、ステージ数の上限 {1} を超えます</translation>
    </message>
    <message>
        <source>taps cannot be added, because the loop that {0} starts is opaque</source>
        <translation>{0} で始まるループが不透明なため、タップを追加できません</translation>
    </message>
    <message>
        <source>--truth needs a folder of pictures as --input</source>
        <translation>--truth には、--input として画像のフォルダーが必要です</translation>
    </message>
    <message>
        <source>-o - and --json cannot both have standard output</source>
        <translation>-o - と --json の両方が標準出力を使うことはできません</translation>
    </message>
    <message>
        <source>-o - would write binary data to the terminal; send it on with | or &gt;</source>
        <translation>-o - は端末にバイナリデータを書き込んでしまいます。| か &gt; で転送してください</translation>
    </message>
    <message>
        <source>A file of Intel&apos;s MYRIAD_* keys, one on each line.</source>
        <translation>Intel の MYRIAD_* キーを 1 行に 1 つずつ書いたファイル。</translation>
    </message>
    <message>
        <source>A new shape for an input; repeatable.</source>
        <translation>入力の新しい形状 (複数可)。</translation>
    </message>
    <message>
        <source>A picture, .npy, .npz or folder; repeatable.</source>
        <translation>画像、.npy、.npz、フォルダー (複数可)。</translation>
    </message>
    <message>
        <source>Bring the layer within that limit.</source>
        <translation>レイヤーをその制限内に収めてください。</translation>
    </message>
    <message>
        <source>CMX slices for one inference; by default one for each of --shaves.</source>
        <translation>推論 1 回に使う CMX スライス。既定では --shaves と同じ数です。</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX スライス</translation>
    </message>
    <message>
        <source>Check that the input has the range that the network was trained on.</source>
        <translation>入力の範囲がネットワークの学習時と同じか確認してください。</translation>
    </message>
    <message>
        <source>Checking the blob</source>
        <translation>blob を確認しています</translation>
    </message>
    <message>
        <source>Compile as Intel&apos;s compiler does, with its faults</source>
        <translation>不具合も含めて Intel のコンパイラーと同じ方法でコンパイル</translation>
    </message>
    <message>
        <source>Compile the network again from its model.</source>
        <translation>モデルからネットワークをコンパイルし直してください。</translation>
    </message>
    <message>
        <source>Copies for concatenations</source>
        <translation>連結のためのコピー</translation>
    </message>
    <message>
        <source>Copies for loops</source>
        <translation>ループのためのコピー</translation>
    </message>
    <message>
        <source>Copies for splits and crops</source>
        <translation>分割と切り抜きのためのコピー</translation>
    </message>
    <message>
        <source>Copies into another dims order or other strides</source>
        <translation>次元順序やストライドを変えるコピー</translation>
    </message>
    <message>
        <source>Copies into the network&apos;s outputs</source>
        <translation>ネットワークの出力へのコピー</translation>
    </message>
    <message>
        <source>Copies that align or widen tensors for the hardware engine</source>
        <translation>ハードウェアエンジン向けにテンソルをアライン・拡張するコピー</translation>
    </message>
    <message>
        <source>Copies that are layers of the network</source>
        <translation>ネットワークのレイヤーであるコピー</translation>
    </message>
    <message>
        <source>Copies that cut and join tiles</source>
        <translation>タイルを分割・結合するコピー</translation>
    </message>
    <message>
        <source>Copies that make room in CMX</source>
        <translation>CMX に空きを作るコピー</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Correct Intel&apos;s faults</source>
        <translation>Intel の不具合を修正</translation>
    </message>
    <message>
        <source>Correct the name, or take it off the list.</source>
        <translation>名前を直すか、リストから外してください。</translation>
    </message>
    <message>
        <source>Cut after layer</source>
        <translation>このレイヤーの後で切断</translation>
    </message>
    <message>
        <source>Cut the network after this layer; repeatable.</source>
        <translation>このレイヤーの後で切断します (複数可)。</translation>
    </message>
    <message>
        <source>Cut the network after {0}</source>
        <translation>{0} の後でネットワークを切断</translation>
    </message>
    <message>
        <source>Depthwise waste: the engine multiplies by zeros</source>
        <translation>デプスワイズの無駄: エンジンがゼロを掛けています</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>除数</translation>
    </message>
    <message>
        <source>Divide pictures by this, on the host.</source>
        <translation>ホスト側で画像をこの値で割ります。</translation>
    </message>
    <message>
        <source>Divide {0} by {1}</source>
        <translation>{0} を {1} で割る</translation>
    </message>
    <message>
        <source>Do not use the hardware engine</source>
        <translation>ハードウェアエンジンを使わない</translation>
    </message>
    <message>
        <source>Do not use the hardware engine.</source>
        <translation>ハードウェアエンジンを使いません。</translation>
    </message>
    <message>
        <source>Each group gets its own.</source>
        <translation>各グループに本来の重みを与えます。</translation>
    </message>
    <message>
        <source>Export the model with an epsilon of at least 6.1e-5 in {0}.</source>
        <translation>{0} のイプシロンを 6.1e-5 以上にしてモデルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>FP16 does not hold the inverse of the divisor of {0}, so that is applied in two steps</source>
        <translation>{0} の除数の逆数は FP16 で表せないため、2 段階で適用します</translation>
    </message>
    <message>
        <source>FP16 would lose a constant of {0}, so it is stored times 2^{1}, and the result is corrected</source>
        <translation>FP16 では {0} の定数が失われるため、2^{1} 倍して格納し、結果を補正します</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so one stage adds it and takes the root</source>
        <translation>{0} の前のイプシロンは FP16 では失われるため、1 つのステージで加算と平方根を行います</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so the logarithm is taken of a root</source>
        <translation>{0} の前のイプシロンは FP16 では失われるため、平方根の対数を取ります</translation>
    </message>
    <message>
        <source>FP16 would lose weights of {0}, so they are stored times up to 2^{1}, and the result is divided again</source>
        <translation>FP16 では {0} の重みが失われるため、最大 2^{1} 倍して格納し、結果を割って戻します</translation>
    </message>
    <message>
        <source>Fix: add {0}. When tried, {1}.</source>
        <translation>解決策: {0} を追加してください。試した結果: {1}。</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel and add {0}. When tried, {1}.</source>
        <translation>解決策: --as-intel を外し、{0} を追加してください。試した結果: {1}。</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel. When tried, {0}.</source>
        <translation>解決策: --as-intel を外してください。試した結果: {0}。</translation>
    </message>
    <message>
        <source>Give pictures as RGB, not BGR.</source>
        <translation>画像を BGR ではなく RGB で渡します。</translation>
    </message>
    <message>
        <source>Give the bytes of Intel&apos;s compiler, with its faults and refusals.</source>
        <translation>不具合や拒否も含めて、Intel のコンパイラーと同じバイト列を出力します。</translation>
    </message>
    <message>
        <source>Give the mean and scale that the network was trained with. Most PyTorch classifiers take RGB, with the means 123.675,116.28,103.53 and the scales 58.395,57.12,57.375.</source>
        <translation>ネットワークの学習時の平均とスケールを指定してください。PyTorch の分類器の多くは RGB を受け取り、平均は 123.675,116.28,103.53、スケールは 58.395,57.12,57.375 です。</translation>
    </message>
    <message>
        <source>How long the stick may take for one inference (15).</source>
        <translation>スティックの推論 1 回の制限時間 (15)。</translation>
    </message>
    <message>
        <source>How the simulator&apos;s hardware engine rounds: as the chip does (the default), or to nearest.</source>
        <translation>シミュレーターのハードウェアエンジンの丸め方: チップと同じ (既定) か、最近接丸め。</translation>
    </message>
    <message>
        <source>Idle channels of the engine</source>
        <translation>エンジンの未使用チャネル</translation>
    </message>
    <message>
        <source>If the network does its own scaling, give it unscaled pixels in 0..255.</source>
        <translation>ネットワーク自身がスケーリングする場合は、0..255 のピクセルをそのまま渡してください。</translation>
    </message>
    <message>
        <source>In the model, you can express {0} in other layers.</source>
        <translation>モデル側では、{0} をほかのレイヤーで表現できます。</translation>
    </message>
    <message>
        <source>In the model, you can make the values larger before {0}, by a power of two, and undo that where they are large again.</source>
        <translation>モデル側では、{0} の前で値を 2 のべき乗倍に大きくし、値が再び大きくなる箇所で元に戻せます。</translation>
    </message>
    <message>
        <source>In the model, you can move a power of two between this constant and a neighbouring layer.</source>
        <translation>モデル側では、この定数と隣のレイヤーとの間で 2 のべき乗の係数を移せます。</translation>
    </message>
    <message>
        <source>Inferences that share the chip.</source>
        <translation>チップを共有する推論の数。</translation>
    </message>
    <message>
        <source>Input precision</source>
        <translation>入力の精度</translation>
    </message>
    <message>
        <source>Input shape</source>
        <translation>入力の形状</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler would go wrong in pass {0}: {1}. That is corrected here. {2}</source>
        <translation>Intel のコンパイラーならパス {0} で誤った処理をします: {1}。ここでは修正済みです。{2}</translation>
    </message>
    <message>
        <source>Intel&apos;s firmware, or the wheel that holds it.</source>
        <translation>Intel のファームウェア、またはそれを含む wheel。</translation>
    </message>
    <message>
        <source>It becomes a 1x1 convolution.</source>
        <translation>1x1 畳み込みにします。</translation>
    </message>
    <message>
        <source>It gets biases of zero.</source>
        <translation>ゼロのバイアスを与えます。</translation>
    </message>
    <message>
        <source>It gets fully connected descriptors.</source>
        <translation>全結合用のディスクリプターを与えます。</translation>
    </message>
    <message>
        <source>It is computed in a type that they take.</source>
        <translation>受け付けられる型で計算します。</translation>
    </message>
    <message>
        <source>It is kept, and raised to what FP16 holds where it only guards against zero.</source>
        <translation>イプシロンを保ち、ゼロを避けるためだけのものなら FP16 で表せる値まで引き上げます。</translation>
    </message>
    <message>
        <source>It is kept.</source>
        <translation>その項を残します。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>その部分は除外します。</translation>
    </message>
    <message>
        <source>It is padded for the size that it has.</source>
        <translation>実際のサイズに合わせてパディングします。</translation>
    </message>
    <message>
        <source>It is refused.</source>
        <translation>このレイヤーは拒否します。</translation>
    </message>
    <message>
        <source>It is spelt out in a way that cannot.</source>
        <translation>オーバーフローしない形に展開します。</translation>
    </message>
    <message>
        <source>It is spelt out in element-wise layers.</source>
        <translation>要素ごとのレイヤーに展開します。</translation>
    </message>
    <message>
        <source>It is spelt out in layers that have one.</source>
        <translation>ステージのあるレイヤーに展開します。</translation>
    </message>
    <message>
        <source>It is spelt out.</source>
        <translation>レイヤーを展開します。</translation>
    </message>
    <message>
        <source>It runs on an image of one row.</source>
        <translation>1 行の画像として実行します。</translation>
    </message>
    <message>
        <source>It runs on the SHAVEs.</source>
        <translation>SHAVE で実行します。</translation>
    </message>
    <message>
        <source>It stays a reduction.</source>
        <translation>リダクションのままにします。</translation>
    </message>
    <message>
        <source>It stays.</source>
        <translation>レイヤーを残します。</translation>
    </message>
    <message>
        <source>It takes a form whose coordinates the stage keeps, or is resized one axis at a time.</source>
        <translation>ステージが座標を保てる形にするか、1 軸ずつリサイズします。</translation>
    </message>
    <message>
        <source>Its input is padded first.</source>
        <translation>先に入力をパディングします。</translation>
    </message>
    <message>
        <source>Its items run one by one.</source>
        <translation>要素を 1 つずつ実行します。</translation>
    </message>
    <message>
        <source>Its kernel gets zeros between the weights.</source>
        <translation>カーネルの重みの間にゼロを入れます。</translation>
    </message>
    <message>
        <source>Its steps are spelt out.</source>
        <translation>各ステップを展開します。</translation>
    </message>
    <message>
        <source>Its tensors are seen as images.</source>
        <translation>テンソルを画像として扱います。</translation>
    </message>
    <message>
        <source>Keep tensors inside FP16&apos;s range, going by the inputs.</source>
        <translation>入力に基づき、テンソルを FP16 の範囲内に保ちます。</translation>
    </message>
    <message>
        <source>Keep the index in integers up to {0}, or do that step on the host.</source>
        <translation>{0} まではインデックスを整数型のままにするか、その処理をホストで行ってください。</translation>
    </message>
    <message>
        <source>Leave out this optional pass. May be repeated.</source>
        <translation>この任意のパスを省きます (複数可)。</translation>
    </message>
    <message>
        <source>Look at the graph that pass {0} left.</source>
        <translation>パス {0} の後のグラフを確認してください。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer.</source>
        <translation>MYRIAD_HW_BLACK_LIST に {0} がありますが、そのようなレイヤーはありません。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>MYRIAD_HW_BLACK_LIST に {0} がありますが、そのようなレイヤーはありません。最も近いのは {1} です</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT gives the parts of {0} wrong sizes, which stops the compiler</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT が {0} の各部分に誤ったサイズを与え、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>Make the matrices smaller; for attention, use fewer tokens.</source>
        <translation>行列を小さくしてください。アテンションならトークンを減らしてください。</translation>
    </message>
    <message>
        <source>Make the network divide an input by this.</source>
        <translation>ネットワークで入力をこの値で割ります。</translation>
    </message>
    <message>
        <source>Make the network subtract this from an input.</source>
        <translation>ネットワークで入力からこの値を引きます。</translation>
    </message>
    <message>
        <source>Make the network swap RGB and BGR.</source>
        <translation>ネットワークで RGB と BGR を入れ替えます。</translation>
    </message>
    <message>
        <source>Make the values larger before {0}, by a power of two, and take that out again after it.</source>
        <translation>{0} の前で値を 2 のべき乗倍に大きくし、その後で元に戻してください。</translation>
    </message>
    <message>
        <source>No stick was found. {0}</source>
        <translation>スティックが見つかりませんでした。{0}</translation>
    </message>
    <message>
        <source>One of Intel&apos;s MYRIAD_* keys; repeatable.</source>
        <translation>Intel の MYRIAD_* キー (複数可)。</translation>
    </message>
    <message>
        <source>One stage takes all rows.</source>
        <translation>1 つのステージですべての行を処理します。</translation>
    </message>
    <message>
        <source>Output precision</source>
        <translation>出力の精度</translation>
    </message>
    <message>
        <source>Outputs that stand in for a device&apos;s.</source>
        <translation>デバイスの代わりに使う出力。</translation>
    </message>
    <message>
        <source>Overhead of starting stages</source>
        <translation>ステージ起動のオーバーヘッド</translation>
    </message>
    <message>
        <source>Overhead of the engine for each pixel</source>
        <translation>ピクセルごとのエンジンのオーバーヘッド</translation>
    </message>
    <message>
        <source>Predicted: {0} FPS ({1} to {2}), and {3} ms for one inference.</source>
        <translation>予測: {0} FPS ({1}～{2})、推論 1 回あたり {3} ms。</translation>
    </message>
    <message>
        <source>Raises the hardware engine&apos;s weights by what its truncations take from the sums on average.</source>
        <translation>ハードウェアエンジンの切り捨てで和が平均的に減る分だけ、重みを大きくします。</translation>
    </message>
    <message>
        <source>Rescale the tensors</source>
        <translation>テンソルを再スケール</translation>
    </message>
    <message>
        <source>Rescale to stay inside FP16&apos;s range</source>
        <translation>FP16 の範囲に収まるよう再スケール</translation>
    </message>
    <message>
        <source>Run it in one stream, in which it fits.</source>
        <translation>1 ストリームなら収まるので、1 ストリームで実行してください。</translation>
    </message>
    <message>
        <source>Run {0} on the SHAVEs</source>
        <translation>{0} を SHAVE で実行</translation>
    </message>
    <message>
        <source>SHAVE cores for one inference.</source>
        <translation>推論 1 回あたりの SHAVE コア数。</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Set {0} to {1}</source>
        <translation>{0} を {1} に設定</translation>
    </message>
    <message numerus="yes">
        <source>Share the chip among {0} streams</source>
        <extracomment>{0} is the count. Singular: &quot;Give the whole chip to {0} stream&quot;</extracomment>
        <translation>
            <numerusform>チップを {0} ストリームで共有</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip the pass {0}</source>
        <translation>パス {0} をスキップ</translation>
    </message>
    <message>
        <source>Spells out layers that have no stage, or whose stage would compute something else.</source>
        <translation>ステージがないレイヤーや、ステージが別の計算をしてしまうレイヤーを展開します。</translation>
    </message>
    <message>
        <source>Stagescope does not know its attribute {0}, which may change its result</source>
        <translation>Stagescope はその属性 {0} を知りません。この属性は結果を変える可能性があります</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>Subtract a mean</source>
        <translation>平均を引く</translation>
    </message>
    <message>
        <source>Subtract this from pictures, on the host.</source>
        <translation>ホスト側で画像からこの値を引きます。</translation>
    </message>
    <message>
        <source>Subtract {1} from {0} and divide it by {2}</source>
        <translation>{0} から {1} を引いて {2} で割る</translation>
    </message>
    <message>
        <source>Such a stage uses two SHAVEs at most, whereas the hardware engine follows a convolution with a bias, a scale, a ReLU or a ReLU6 at no cost.</source>
        <translation>この種のステージが使う SHAVE は最大 2 個です。一方ハードウェアエンジンは、畳み込みに続くバイアス、スケール、ReLU、ReLU6 をコストなしで実行します。</translation>
    </message>
    <message>
        <source>Swap RGB and BGR</source>
        <translation>RGB と BGR を入れ替える</translation>
    </message>
    <message>
        <source>Tensors that stand in for the reference&apos;s.</source>
        <translation>リファレンスの代わりに使うテンソル。</translation>
    </message>
    <message>
        <source>That plane holds the biases.</source>
        <translation>その面にはバイアスを入れます。</translation>
    </message>
    <message>
        <source>The .bin, if it is not beside the model.</source>
        <translation>.bin (モデルと同じ場所にない場合)。</translation>
    </message>
    <message>
        <source>The Copy stays.</source>
        <translation>Copy を残します。</translation>
    </message>
    <message>
        <source>The Pad stays.</source>
        <translation>Pad を残します。</translation>
    </message>
    <message>
        <source>The ReLU stays a stage.</source>
        <translation>ReLU をステージとして残します。</translation>
    </message>
    <message>
        <source>The approximation is spelt out.</source>
        <translation>近似式を展開します。</translation>
    </message>
    <message>
        <source>The batch is put first, or the steps are spelt out.</source>
        <translation>バッチを先頭にするか、各ステップを展開します。</translation>
    </message>
    <message>
        <source>The batch stays in the graph.</source>
        <translation>バッチはグラフに残します。</translation>
    </message>
    <message>
        <source>The constant is copied.</source>
        <translation>定数をコピーします。</translation>
    </message>
    <message>
        <source>The engine waits for weights and for DDR</source>
        <translation>エンジンの重み待ちと DDR 待ち</translation>
    </message>
    <message>
        <source>The firmware {0} is older than that of OpenVINO 2021.4.2, and may misread the stage {1} of type {2}. {3}</source>
        <translation>ファームウェア {0} は OpenVINO 2021.4.2 のものより古く、タイプ {2} のステージ {1} を誤って解釈する可能性があります。{3}</translation>
    </message>
    <message>
        <source>The largest error of an output that matches (0.03).</source>
        <translation>出力を一致とみなす最大の誤差 (0.03)。</translation>
    </message>
    <message>
        <source>The layers stay apart.</source>
        <translation>レイヤーは別々のままにします。</translation>
    </message>
    <message>
        <source>The layout of every input, such as NHWC.</source>
        <translation>すべての入力のレイアウト (例: NHWC)。</translation>
    </message>
    <message>
        <source>The layout of every output.</source>
        <translation>すべての出力のレイアウト。</translation>
    </message>
    <message>
        <source>The layouts of single inputs and outputs.</source>
        <translation>個々の入力と出力のレイアウト。</translation>
    </message>
    <message>
        <source>The least agreement on a task that matches (0.9, with near-ties excused).</source>
        <translation>一致とみなすタスクの一致率の下限 (0.9、僅差は許容)。</translation>
    </message>
    <message>
        <source>The most CMX that a tile&apos;s output may take.</source>
        <translation>タイルの出力が使える CMX の上限。</translation>
    </message>
    <message>
        <source>The names of the classes, one on each line.</source>
        <translation>クラス名 (1 行に 1 つ)。</translation>
    </message>
    <message>
        <source>The network comes nearer to the dumps with --as-intel, so that was added.</source>
        <translation>--as-intel を付けるとネットワークがダンプに近づくため、追加しました。</translation>
    </message>
    <message>
        <source>The network that a blob was compiled from, for its names.</source>
        <translation>blob のコンパイル元のネットワーク (名前の取得用)。</translation>
    </message>
    <message numerus="yes">
        <source>The outputs of {0} stages could not be read: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;The output of {0} stage could not be read: {1}&quot;</extracomment>
        <translation>
            <numerusform>{0} 個のステージの出力を読み取れませんでした: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>The overlap at which two boxes are the same (0.5).</source>
        <translation>2 つのボックスを同一とみなす重なり (0.5)。</translation>
    </message>
    <message>
        <source>The patches are gathered.</source>
        <translation>パッチを Gather で集めます。</translation>
    </message>
    <message>
        <source>The precision of every input on the device.</source>
        <translation>デバイス上のすべての入力の精度。</translation>
    </message>
    <message>
        <source>The precision of every output.</source>
        <translation>すべての出力の精度。</translation>
    </message>
    <message>
        <source>The precision of the sums on the SHAVEs, and with --arithmetic nearest on the engine too.</source>
        <translation>SHAVE 上の和の精度。--arithmetic nearest ではエンジン上の和にも適用します。</translation>
    </message>
    <message>
        <source>The precisions of single inputs and outputs.</source>
        <translation>個々の入力と出力の精度。</translation>
    </message>
    <message>
        <source>The result is corrected.</source>
        <translation>結果を補正します。</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers, which makes {2} in all: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer, which makes {2} in all: {1}.&quot;</extracomment>
        <translation>
            <numerusform>ほかの {0} 個のレイヤーも同様で、合計は{2} です: {1}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer: {1}.&quot;</extracomment>
        <translation>
            <numerusform>ほかの {0} 個のレイヤーも同様です: {1}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The score below which a box does not count (0.3).</source>
        <translation>このスコア未満のボックスは数えません (0.3)。</translation>
    </message>
    <message>
        <source>The seed for inputs that get random values.</source>
        <translation>入力に与える乱数のシード。</translation>
    </message>
    <message>
        <source>The state that is read is taken from the right output.</source>
        <translation>読み出される状態を正しい出力から取ります。</translation>
    </message>
    <message>
        <source>The stick seems to run firmware of another release: it does not answer PING as {0} does. Use the firmware of OpenVINO 2021.4.2 or 2021.4 (--firmware). If you do, the USB port may give too little power. {1}</source>
        <translation>スティックでは別のリリースのファームウェアが動いているようです。PING への応答が {0} と異なります。OpenVINO 2021.4.2 か 2021.4 のファームウェアを使ってください (--firmware)。すでに使っている場合は、USB ポートの電力が不足している可能性があります。{1}</translation>
    </message>
    <message>
        <source>The stick sent only {0} of the {1} bytes of the outputs.</source>
        <translation>スティックは、出力の {1} バイトのうち {0} バイトしか送信しませんでした。</translation>
    </message>
    <message>
        <source>The stick {0} did not take the firmware ({1}). Unplug it, and plug it in again.</source>
        <translation>スティック {0} がファームウェアを受け付けませんでした ({1})。抜いてから挿し直してください。</translation>
    </message>
    <message>
        <source>They are compared with zero, or limited and rounded.</source>
        <translation>ゼロと比較するか、範囲を制限して丸めます。</translation>
    </message>
    <message>
        <source>They are computed as integers.</source>
        <translation>整数型で計算します。</translation>
    </message>
    <message>
        <source>They are counted from the start.</source>
        <translation>先頭から数え直します。</translation>
    </message>
    <message>
        <source>They are stored scaled, and the scale is undone.</source>
        <translation>スケールして格納し、後でスケールを戻します。</translation>
    </message>
    <message>
        <source>They get the right ones.</source>
        <translation>正しいサイズを与えます。</translation>
    </message>
    <message>
        <source>They stay apart.</source>
        <translation>係数は別々のままにします。</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. A case for a report could not be saved: {0}</source>
        <translation>これはコンパイラーの不具合です。報告用のケースを保存できませんでした: {0}</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. Please report it with the folder {0}, which holds a case that shows it, with the weights of the layers in it.</source>
        <translation>これはコンパイラーの不具合です。フォルダー {0} を添えて報告してください。再現ケースと、それに含まれるレイヤーの重みが入っています。</translation>
    </message>
    <message numerus="yes">
        <source>Top-1 accuracy of {1} on {0} pictures, {2}: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;Top-1 accuracy of {1} on {0} picture, {2}: {3}&quot;</extracomment>
        <translation>
            <numerusform>画像 {0} 枚での {1} の Top-1 正解率 ({2}): {3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying a remedy: {0}</source>
        <translation>対処を試しています: {0}</translation>
    </message>
    <message>
        <source>Use a network with fewer weights.</source>
        <translation>重みの少ないネットワークを使ってください。</translation>
    </message>
    <message>
        <source>Use a smaller input or batch, or shorten the skip connections that pass the peak.</source>
        <translation>入力かバッチを小さくするか、ピークをまたぐスキップ接続を短くしてください。</translation>
    </message>
    <message>
        <source>Use a smaller input or batch.</source>
        <translation>入力かバッチを小さくしてください。</translation>
    </message>
    <message>
        <source>Use a smaller input.</source>
        <translation>入力を小さくしてください。</translation>
    </message>
    <message>
        <source>Use the default SHAVEs, CMX slices and streams</source>
        <translation>既定の SHAVE、CMX スライス、ストリームを使用</translation>
    </message>
    <message numerus="yes">
        <source>Use {0} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} CMX slice&quot;</extracomment>
        <translation>
            <numerusform>CMX スライスを {0} 個使用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>SHAVE を {0} 個使用</numerusform>
        </translation>
    </message>
    <message>
        <source>Useful work of the hardware engine</source>
        <translation>ハードウェアエンジンの有効な処理</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>重みファイル</translation>
    </message>
    <message>
        <source>What the pictures show: a COCO file, or a folder of YOLO files.</source>
        <translation>画像の正解データ: COCO ファイルか、YOLO ファイルのフォルダー。</translation>
    </message>
    <message>
        <source>Where there are few channels, a full convolution takes no longer.</source>
        <translation>チャネルが少なければ、通常の畳み込みでも時間は変わりません。</translation>
    </message>
    <message>
        <source>Which stick to use, as `devices` names it.</source>
        <translation>使用するスティック (`devices` が示す名前)。</translation>
    </message>
    <message>
        <source>Write a log of the USB protocol.</source>
        <translation>USB プロトコルのログを書き出します。</translation>
    </message>
    <message>
        <source>Write it as a 1x1 convolution, which the hardware engine runs.</source>
        <translation>ハードウェアエンジンで動く 1x1 畳み込みとして記述してください。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for {2} and {3}.</source>
        <translation>{0} を書き込みました: {1} ({2}、{3}用)。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time</source>
        <translation>「{0}」は時間ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an option</source>
        <translation>「{0}」はオプションではありません</translation>
    </message>
    <message>
        <source>a fault of the compiler</source>
        <translation>コンパイラーの不具合</translation>
    </message>
    <message>
        <source>a fault of the device</source>
        <translation>デバイスの不具合</translation>
    </message>
    <message>
        <source>a lost epsilon</source>
        <translation>イプシロンの消失</translation>
    </message>
    <message>
        <source>a made-up picture in {0}</source>
        <translation>範囲 {0} の合成画像</translation>
    </message>
    <message>
        <source>a measured {0} ms</source>
        <translation>実測で {0} ms</translation>
    </message>
    <message>
        <source>a predicted {0} FPS becomes {1}</source>
        <translation>予測 FPS が {0} から {1} になります</translation>
    </message>
    <message>
        <source>a predicted {0} ms</source>
        <translation>予測で {0} ms</translation>
    </message>
    <message>
        <source>a tensor of shape {0}</source>
        <translation>形状 {0} のテンソル</translation>
    </message>
    <message>
        <source>an annotation has an unknown image or category</source>
        <translation>画像またはカテゴリーが不明なアノテーションがあります</translation>
    </message>
    <message>
        <source>an error of {0} becomes {1}</source>
        <translation>誤差 {0} が {1} になります</translation>
    </message>
    <message>
        <source>an image has no size</source>
        <translation>サイズのない画像があります</translation>
    </message>
    <message>
        <source>an index in FP16</source>
        <translation>FP16 のインデックス</translation>
    </message>
    <message>
        <source>an infinite error becomes {0}</source>
        <translation>無限大の誤差が {0} になります</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, pass {0} goes wrong: {1}</source>
        <translation>Intel のコンパイラーと同様に、パス {0} が誤った処理をします: {1}</translation>
    </message>
    <message>
        <source>cannot read the counters in {0}: {1}</source>
        <translation>{0} のカウンターを読み込めません: {1}</translation>
    </message>
    <message>
        <source>constants of {0} are too small or too large for FP16, and lose their value</source>
        <translation>{0} の定数が FP16 には小さすぎるか大きすぎて、値が失われます</translation>
    </message>
    <message>
        <source>deconvolution {0} runs without its dilation, for which the blob has no place</source>
        <translation>逆畳み込み {0} は、blob に記録する場所がないため膨張なしで実行されます</translation>
    </message>
    <message>
        <source>differs, by {0} in {1}</source>
        <translation>不一致 (原因は {1} での{0})</translation>
    </message>
    <message>
        <source>differs, since the network cannot be run</source>
        <translation>不一致 (ネットワークを実行できないため)</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>each list in &quot;{0}&quot; needs the name of its input, as in NAME[1,2,3],OTHER[4]</source>
        <translation>「{0}」の各リストには、NAME[1,2,3],OTHER[4] のように入力の名前が必要です</translation>
    </message>
    <message>
        <source>even in FP32 the blob does not compute the network: {0}</source>
        <translation>FP32 でも blob はネットワークどおりに計算しません: {0}</translation>
    </message>
    <message numerus="yes">
        <source>in {0} streams the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs</source>
        <extracomment>{0} is the count. Singular: &quot;in {0} stream the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs&quot;</extracomment>
        <translation>
            <numerusform>{0} ストリームではネットワークに {1} MiB が必要ですが、デバイスには {2} MiB しかありません。必要量の内訳は定数 {3} MiB、テンソル {4} MiB、入出力のキュー {5} MiB です</numerusform>
        </translation>
    </message>
    <message>
        <source>in {0}: {1}</source>
        <translation>{0} 内: {1}</translation>
    </message>
    <message>
        <source>it gives other outputs than the graph that it was written from</source>
        <translation>書き出し元のグラフとは異なる出力になります</translation>
    </message>
    <message>
        <source>it has no performance counters; save what benchmark_app -pc prints, or the file that its -report_type average_counters writes</source>
        <translation>パフォーマンスカウンターがありません。benchmark_app -pc の表示内容か、その -report_type average_counters が書き出すファイルを保存してください</translation>
    </message>
    <message>
        <source>it is still plugged in, but a transfer failed ({0}). Try another cable, port or hub.</source>
        <translation>接続されたままですが、転送に失敗しました ({0})。別のケーブル、ポート、ハブを試してください。</translation>
    </message>
    <message>
        <source>it is still plugged in, but it stalled a transfer ({0}). Its firmware may have crashed.</source>
        <translation>接続されたままですが、転送がストールしました ({0})。ファームウェアがクラッシュした可能性があります。</translation>
    </message>
    <message>
        <source>it lacks its realTime or its execType; was it cut or wrapped?</source>
        <translation>realTime か execType がありません。途中で切れたか、折り返されていませんか?</translation>
    </message>
    <message>
        <source>it would start at byte {0}, where the hardware engine needs a multiple of {1}</source>
        <translation>{0} バイト目から始まることになりますが、ハードウェアエンジンには {1} の倍数が必要です</translation>
    </message>
    <message>
        <source>its cells are not those of the heading, or its execStatus is unknown</source>
        <translation>セルが見出しと合わないか、execStatus が不明です</translation>
    </message>
    <message>
        <source>its counters are not of a Myriad X, which has no stage type {0}; run benchmark_app with -d MYRIAD</source>
        <translation>Myriad X にステージタイプ {0} はないため、このカウンターは Myriad X のものではありません。benchmark_app を -d MYRIAD で実行してください</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick slides windows only over ranks 4 and 5</source>
        <translation>入力のランクは {0} ですが、スティックがウィンドウをスライドできるのはランク 4 と 5 だけです</translation>
    </message>
    <message>
        <source>its kernel of 16x1 is over the hardware&apos;s limit of 15, so two halves are run and summed</source>
        <translation>16x1 のカーネルがハードウェアの上限 15 を超えるため、半分ずつ実行して合計します</translation>
    </message>
    <message>
        <source>its outputs differ</source>
        <translation>出力が一致しません</translation>
    </message>
    <message>
        <source>its sums reach {0}, so its weights may be multiplied by {1}</source>
        <translation>和は {0} に達するため、重みは {1} 倍にできます</translation>
    </message>
    <message>
        <source>line {0} of {1} is not a YOLO label, which is the number of a class and then a box&apos;s centre and size as fractions of the picture</source>
        <translation>{1} の {0} 行目は YOLO のラベルではありません。ラベルは、クラス番号に続けてボックスの中心とサイズを画像に対する比率で書いたものです</translation>
    </message>
    <message numerus="yes">
        <source>mAP of {1} on {0} pictures, {2}: {3}, and {4} at an overlap of 0.5</source>
        <extracomment>{0} is the count. Singular: &quot;mAP of {1} on {0} picture, {2}: {3}, and {4} at an overlap of 0.5&quot;</extracomment>
        <translation>
            <numerusform>画像 {0} 枚での {1} の mAP ({2}): {3}、重なり 0.5 では {4}</numerusform>
        </translation>
    </message>
    <message>
        <source>match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>match, on a made-up picture in {0} only</source>
        <translation>一致 (範囲 {0} の合成画像でのみ)</translation>
    </message>
    <message>
        <source>match, on made-up inputs</source>
        <translation>一致 (合成入力)</translation>
    </message>
    <message>
        <source>match, though the hardware engine&apos;s rounding in {0} moves the numbers by up to {1}</source>
        <translation>一致 (ただし {0} でのハードウェアエンジンの丸めにより、数値が最大 {1} ずれます)</translation>
    </message>
    <message>
        <source>measured times come from --on or from --counters, not from both</source>
        <translation>実測時間は --on か --counters のどちらか一方から取得します。両方は指定できません</translation>
    </message>
    <message>
        <source>neither side has a box</source>
        <translation>どちらの側にもボックスがありません</translation>
    </message>
    <message>
        <source>no stage computes what {0} does, so each of its steps is spelt out</source>
        <translation>{0} と同じ計算をするステージがないため、各ステップを展開します</translation>
    </message>
    <message>
        <source>no stage is at fault alone</source>
        <translation>単独で原因となるステージはありません</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and in output {0} {1}</source>
        <translation>単独で原因となるステージはありません。FP16 の丸めが積み重なり、出力 {0} では、{1}</translation>
    </message>
    <message>
        <source>no task is recognised in the outputs, so there is no agreement to hold against --min-agreement</source>
        <translation>出力からタスクを認識できないため、--min-agreement と比べる一致率がありません</translation>
    </message>
    <message>
        <source>none of its rows is a layer of this network; a blob has no names, so open its model instead, and where names are cut short, use the CSV file of -report_type average_counters</source>
        <translation>どの行もこのネットワークのレイヤーではありません。blob には名前がないので、代わりにそのモデルを開いてください。名前が切り詰められている場合は -report_type average_counters の CSV ファイルを使ってください</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>on a made-up picture the result goes wrong at stage {0}: {1}</source>
        <translation>合成画像では、ステージ {0} で結果が誤ります: {1}</translation>
    </message>
    <message>
        <source>on {0} the result goes wrong at stage {1}: {2}</source>
        <translation>{0} では、ステージ {1} で結果が誤ります: {2}</translation>
    </message>
    <message>
        <source>output {0} has the shape {1}, but should have {2}</source>
        <translation>出力 {0} の形状は {1} ですが、{2} であるはずです</translation>
    </message>
    <message>
        <source>over three axes the device has only a plain convolution, which {0} becomes</source>
        <translation>3 軸ではデバイスに通常の畳み込みしかないため、{0} をそれに変換します</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>オーバーフロー</translation>
    </message>
    <message>
        <source>random values</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>reference, simulator (the default) or usb.</source>
        <translation>reference、simulator (既定)、usb のいずれか。</translation>
    </message>
    <message>
        <source>since pass {0}, the blob does not compute the network even in FP32: {1}</source>
        <translation>パス {0} 以降、blob は FP32 でもネットワークどおりに計算しません: {1}</translation>
    </message>
    <message>
        <source>stage {0} has the hardware engine write straight to DDR, which Intel&apos;s compiler allows for one other shape only</source>
        <translation>ステージ {0} はハードウェアエンジンから DDR へ直接書き込みますが、Intel のコンパイラーがこれを許すのは別の 1 つの形状だけです</translation>
    </message>
    <message>
        <source>stage {0} is a 1x1 average on the hardware engine, which gives zeros</source>
        <translation>ステージ {0} はハードウェアエンジン上の 1x1 平均で、結果がゼロになります</translation>
    </message>
    <message>
        <source>stage {0} is a 3x3 average with stride 2, which does not work on the hardware engine</source>
        <translation>ステージ {0} はストライド 2 の 3x3 平均で、ハードウェアエンジンでは動作しません</translation>
    </message>
    <message>
        <source>stage {0} is a 5x5 average with stride 3 on the hardware engine, which hangs the device</source>
        <translation>ステージ {0} はハードウェアエンジン上のストライド 3 の 5x5 平均で、デバイスをハングさせます</translation>
    </message>
    <message>
        <source>stage {0} is a {1} on {2} SHAVEs, and on more than {3} such a stage can hang the device</source>
        <translation>ステージ {0} は SHAVE {2} 個で動く {1} です。この種のステージは {3} 個を超えるとデバイスをハングさせることがあります</translation>
    </message>
    <message>
        <source>stage {0} pools {1}x{2} windows of {3}x{4} pixels, and an even window on an odd size does not work on the hardware engine</source>
        <translation>ステージ {0} は {3}x{4} ピクセルを {1}x{2} のウィンドウでプーリングしますが、奇数サイズに対する偶数ウィンドウはハードウェアエンジンでは動作しません</translation>
    </message>
    <message>
        <source>such as 104,117,123</source>
        <translation>例: 104,117,123</translation>
    </message>
    <message>
        <source>such as 255</source>
        <translation>例: 255</translation>
    </message>
    <message>
        <source>such as data=1,3,224,224</source>
        <translation>例: data=1,3,224,224</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since some would pass FP16&apos;s limit of 65504</source>
        <translation>一部が FP16 の上限 65504 を超えるため、テンソルを 2 のべき乗で再スケールしました</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since the result would be wrong: {0}</source>
        <translation>そのままでは結果が誤るため、テンソルを 2 のべき乗で再スケールしました: {0}</translation>
    </message>
    <message>
        <source>the .bin beside the model</source>
        <translation>モデルと同じ場所の .bin</translation>
    </message>
    <message>
        <source>the 16x1 kernel of {0} is halved, and each half applies the biases, the padding and the activation of the whole</source>
        <translation>{0} の 16x1 カーネルが 2 分割され、それぞれが全体のバイアス、パディング、活性化を適用します</translation>
    </message>
    <message>
        <source>the ReLU after {0} is merged into it for the hardware engine, and is lost when it runs on the SHAVEs</source>
        <translation>{0} の後の ReLU はハードウェアエンジン向けに融合され、SHAVE で実行されると失われます</translation>
    </message>
    <message>
        <source>the anchors of {0} are not in the network, so its boxes have nominal sizes</source>
        <translation>{0} のアンカーがネットワークにないため、ボックスは仮のサイズになります</translation>
    </message>
    <message>
        <source>the attribute {0} of layer {1} ({2}) is not known, and is left out</source>
        <translation>レイヤー {1} ({2}) の属性 {0} は不明なため、無視します</translation>
    </message>
    <message>
        <source>the axes that the ellipsis of {0} stands for get letters</source>
        <translation>{0} の省略記号が表す軸に文字を割り当てます</translation>
    </message>
    <message>
        <source>the batch is taken out of {0}, although the shapes of the network rest on its size</source>
        <translation>ネットワークの形状がバッチサイズに依存しているのに、{0} からバッチが取り除かれます</translation>
    </message>
    <message>
        <source>the blob keeps no constants below 6.1e-5, so one of {0} is {1} off</source>
        <translation>blob は 6.1e-5 未満の定数を保持しないため、{0} の定数の 1 つが {1} ずれています</translation>
    </message>
    <message>
        <source>the boxes are {0} off</source>
        <translation>ボックスの誤差は {0} です</translation>
    </message>
    <message>
        <source>the brackets of &quot;{0}&quot; do not match</source>
        <translation>「{0}」の括弧が対応していません</translation>
    </message>
    <message>
        <source>the device compares integers only by = and &gt;=, so {0} is spelt out</source>
        <translation>デバイスは整数を = と &gt;= でしか比較できないため、{0} を展開します</translation>
    </message>
    <message>
        <source>the device computes {0} only with signed integers</source>
        <translation>デバイスは {0} を符号付き整数でしか計算できません</translation>
    </message>
    <message>
        <source>the device hands out {0} as {1}</source>
        <translation>デバイスは {0} を {1} で返します</translation>
    </message>
    <message>
        <source>the device holds the results of {0} as 32-bit integers</source>
        <translation>デバイスは {0} の結果を 32 ビット整数で保持します</translation>
    </message>
    <message>
        <source>the device normalises across the channels of one image, with epsilon inside the root, so {0} is put in that form</source>
        <translation>デバイスはイプシロンを平方根の中に入れて 1 枚の画像のチャネル方向に正規化するため、{0} をその形にします</translation>
    </message>
    <message>
        <source>the device only divides integers towards zero, so {0} is spelt out</source>
        <translation>デバイスの整数除算はゼロ方向への丸めだけなので、{0} を展開します</translation>
    </message>
    <message>
        <source>the device stacks matrices along two axes at most, so {0} gets one</source>
        <translation>デバイスが行列を積み重ねられるのは 2 軸までなので、{0} では 1 軸にまとめます</translation>
    </message>
    <message>
        <source>the device takes the lengths of {0} in FP16</source>
        <translation>デバイスは {0} の長さを FP16 で受け取ります</translation>
    </message>
    <message>
        <source>the device&apos;s Gather has no batch axes, so {0} takes them as one with its own</source>
        <translation>デバイスの Gather にはバッチ軸がないため、{0} はそれらを自身の軸と 1 つにまとめます</translation>
    </message>
    <message>
        <source>the device&apos;s LRN takes images, a whole bias and an alpha that fits FP16, so {0} is put in that form</source>
        <translation>デバイスの LRN は画像、整数のバイアス、FP16 に収まる alpha を受け取るため、{0} をその形にします</translation>
    </message>
    <message>
        <source>the device&apos;s {0} takes no integers, so {1} is spelt out</source>
        <translation>デバイスの {0} は整数を受け付けないため、{1} を展開します</translation>
    </message>
    <message>
        <source>the engine&apos;s truncations make the sums {0}% too small on average, so the weights are raised by as much</source>
        <translation>エンジンの切り捨てで和が平均 {0}% 小さくなるため、その分だけ重みを大きくします</translation>
    </message>
    <message>
        <source>the epsilon of {0} becomes zero or another number</source>
        <translation>{0} のイプシロンがゼロか別の数になります</translation>
    </message>
    <message>
        <source>the epsilon of {0} is added outside the root</source>
        <translation>{0} のイプシロンが平方根の外で加算されます</translation>
    </message>
    <message>
        <source>the epsilon of {0}, {1}, is too small for FP16 and is lost, so {2} meets a zero that it should have been kept from</source>
        <translation>{0} のイプシロン {1} は FP16 には小さすぎて失われるため、避けるはずだったゼロが {2} に入ります</translation>
    </message>
    <message>
        <source>the factors around {0} are merged into one that FP16 cannot hold</source>
        <translation>{0} の前後の係数が、FP16 で表せない 1 つの係数にまとめられます</translation>
    </message>
    <message>
        <source>the field {0} must be from 0 to 1</source>
        <translation>フィールド {0} は 0 から 1 の範囲である必要があります</translation>
    </message>
    <message>
        <source>the field {0} must be more than 0</source>
        <translation>フィールド {0} は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>the given set of arrays</source>
        <translation>指定された配列の組</translation>
    </message>
    <message numerus="yes">
        <source>the ground truth of {0} inputs is not used: it fits no task, or has a class that the network lacks, which --labels may mend</source>
        <extracomment>{0} is the count. Singular: &quot;the ground truth of {0} input is not used: it fits no task, or has a class that the network lacks, which --labels may mend&quot;</extracomment>
        <translation>
            <numerusform>{0} 個の入力の正解データは使いません。どのタスクにも合わないか、ネットワークにないクラスを含んでいます。後者は --labels で直せる場合があります</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average</source>
        <translation>ハードウェアはパディングを平均から除けません</translation>
    </message>
    <message>
        <source>the hardware engine pads {0} on other sides than it asks for</source>
        <translation>ハードウェアエンジンは、{0} を指定とは異なる側でパディングします</translation>
    </message>
    <message>
        <source>the hardware engine rounds each product down, so small values drift down, by more the more products there are: those of {0}, of about {1}, come out {2} too low on average, and {3} off</source>
        <translation>ハードウェアエンジンは積を毎回切り下げるため、小さな値は積が多いほど下にずれます。{0} の値 (約 {1}) は平均で {2} 低くなり、誤差は {3} です</translation>
    </message>
    <message>
        <source>the hardware engine runs depthwise convolutions as full ones, and spends a predicted {0} ms of {1} ms on products with zeros</source>
        <translation>ハードウェアエンジンはデプスワイズ畳み込みを通常の畳み込みとして実行し、予測で {1} ms のうち {0} ms をゼロとの積に費やします</translation>
    </message>
    <message>
        <source>the hardware engine&apos;s rounding</source>
        <translation>ハードウェアエンジンの丸め</translation>
    </message>
    <message>
        <source>the heading needs the columns layerName, execStatus, execType and realTime (ms)</source>
        <translation>見出しには layerName、execStatus、execType、realTime (ms) の列が必要です</translation>
    </message>
    <message>
        <source>the indices of {0} that count from the end are taken as they are</source>
        <translation>{0} の末尾から数えるインデックスが、そのまま使われます</translation>
    </message>
    <message>
        <source>the inputs were made up, of random values; give real ones with --input</source>
        <translation>入力は乱数で合成したものです。--input で実際の入力を指定してください</translation>
    </message>
    <message>
        <source>the inverse in {0} could overflow, so it divides</source>
        <translation>{0} の逆数はオーバーフローしうるため、除算にします</translation>
    </message>
    <message>
        <source>the items of the batch run one by one, although {0} does not treat them apart</source>
        <translation>{0} はバッチの要素を別々には扱わないのに、要素が 1 つずつ実行されます</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, and that part is counted into the average</source>
        <translation>{0} の最後のウィンドウがパディングの外にはみ出し、その部分も平均に数えられます</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, which is widened</source>
        <translation>{0} の最後のウィンドウがパディングの外にはみ出すため、パディングを広げます</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one norm, whose stage stores no square</source>
        <translation>{0} で終わるレイヤー群は 1 つのノルムを計算しており、そのステージは 2 乗を格納しません</translation>
    </message>
    <message>
        <source>the name of the file to write is empty</source>
        <translation>書き込むファイルの名前が空です</translation>
    </message>
    <message>
        <source>the network compiles and is right in FP32, but FP16 is too coarse for made-up inputs; compare it on your own</source>
        <translation>ネットワークをコンパイルでき、FP32 では正しい結果ですが、合成入力には FP16 の精度が足りません。ご自分の入力で比較してください</translation>
    </message>
    <message>
        <source>the network compiles</source>
        <translation>ネットワークをコンパイルできます</translation>
    </message>
    <message>
        <source>the network compiles, and its outputs match with an error of {0}</source>
        <translation>ネットワークをコンパイルでき、出力は誤差 {0} で一致します</translation>
    </message>
    <message>
        <source>the numbers of {0} are close, but only {1} of its answers agree, where {2} must: {3}</source>
        <translation>{0} の数値は近いものの、答えの一致率は {1} しかなく、必要な {2} に届きません: {3}</translation>
    </message>
    <message>
        <source>the options leave {0} out, so its output is whatever was in memory</source>
        <translation>オプションにより {0} が省かれるため、その出力はメモリに残っていた内容になります</translation>
    </message>
    <message>
        <source>the outputs match, with an error of {0}</source>
        <translation>出力は誤差 {0} で一致します</translation>
    </message>
    <message>
        <source>the picture was made up, and the result holds for its values in {0}; give real inputs with --input</source>
        <translation>画像は合成したもので、この結果は値の範囲が {0} の場合のものです。--input で実際の入力を指定してください</translation>
    </message>
    <message>
        <source>the picture was made up: the outputs match for its values in {0}, and differ for {1}; give real inputs with --input</source>
        <translation>画像は合成したものです。出力は値の範囲が {0} なら一致し、{1} では一致しません。--input で実際の入力を指定してください</translation>
    </message>
    <message>
        <source>the powers in {0} could overflow, so the largest exponent is taken out</source>
        <translation>{0} のべき乗はオーバーフローしうるため、最大の指数をくくり出します</translation>
    </message>
    <message>
        <source>the scores from {0} are negligible on both sides</source>
        <translation>{0} からのスコアは、どちらの側でも無視できる大きさです</translation>
    </message>
    <message>
        <source>the scores from {0} are {1} off</source>
        <translation>{0} からのスコアの誤差は {1} です</translation>
    </message>
    <message>
        <source>the slope of {0} is applied along another axis</source>
        <translation>{0} の傾きが別の軸に沿って適用されます</translation>
    </message>
    <message>
        <source>the smallest constants of {0} are kept as subnormal numbers</source>
        <translation>{0} の最も小さい定数は非正規化数として保持します</translation>
    </message>
    <message>
        <source>the smallest weights of {0} are kept as subnormal numbers</source>
        <translation>{0} の最も小さい重みは非正規化数として保持します</translation>
    </message>
    <message>
        <source>the squares in {0} could overflow, so it multiplies each vector by its own direction</source>
        <translation>{0} の 2 乗はオーバーフローしうるため、各ベクトルにそれ自身の方向を掛けます</translation>
    </message>
    <message>
        <source>the stage of {0} samples its regions at other places than it asks for</source>
        <translation>{0} のステージは、指定とは異なる位置で領域をサンプリングします</translation>
    </message>
    <message>
        <source>the stages of {0} do not take its type of numbers</source>
        <translation>{0} のステージは、その数値型を受け付けません</translation>
    </message>
    <message>
        <source>the stick needs an odd size</source>
        <translation>スティックには奇数のサイズが必要です</translation>
    </message>
    <message>
        <source>the stick ranks only in FP16, which holds integers exactly up to 2048</source>
        <translation>スティックは FP16 でしか順位付けできず、整数が正確なのは 2048 までです</translation>
    </message>
    <message>
        <source>the stick&apos;s stage has no field for {0}, and would give other results</source>
        <translation>スティックのステージには {0} のフィールドがなく、結果が変わってしまいます</translation>
    </message>
    <message>
        <source>the sum in {0} could overflow, so each vector is first given the length 1</source>
        <translation>{0} の和はオーバーフローしうるため、先に各ベクトルの長さを 1 にします</translation>
    </message>
    <message>
        <source>the sum of the network&apos;s constants, inputs or outputs</source>
        <translation>ネットワークの定数、入力、または出力の合計</translation>
    </message>
    <message>
        <source>the sum of the tensors that are alive together, {0},</source>
        <translation>同時に生存するテンソルの合計 ({0})</translation>
    </message>
    <message>
        <source>the target {0} does not time stages; a stick does</source>
        <translation>ターゲット {0} はステージの時間を計測しません。スティックなら計測できます</translation>
    </message>
    <message>
        <source>the term that {0} adds is close to 0, and is dropped</source>
        <translation>{0} が加える項は 0 に近いため、削除されます</translation>
    </message>
    <message>
        <source>the time can only be predicted once the tensors have their memory and the stages their SHAVEs, which the pass allocateResources gives them</source>
        <translation>時間を予測できるのは、パス allocateResources がテンソルにメモリを、ステージに SHAVE を割り当てた後です</translation>
    </message>
    <message>
        <source>the values from {0} are {1} off</source>
        <translation>{0} からの値の誤差は {1} です</translation>
    </message>
    <message>
        <source>the weights are missing, so numbers that come from them show as nan; the stages and memory could differ where values decide: in scaled weights, fused activations, layers that change nothing, and leaky ReLUs, whose slope is taken to be 0.1</source>
        <translation>重みがないため、重みに由来する数値は nan と表示されます。値によって決まる箇所 (スケールした重み、融合した活性化、何も変えないレイヤー、傾きを 0.1 と仮定した Leaky ReLU) では、ステージとメモリが異なる可能性があります</translation>
    </message>
    <message>
        <source>the weights of the groups of deconvolution {0} are mixed up</source>
        <translation>逆畳み込み {0} のグループの重みが取り違えられます</translation>
    </message>
    <message>
        <source>the weights that {0} has for its channels are applied along another axis</source>
        <translation>{0} のチャネルごとの重みが、別の軸に沿って適用されます</translation>
    </message>
    <message>
        <source>the whole numbers from {0} are equal</source>
        <translation>{0} からの整数は等しい値です</translation>
    </message>
    <message>
        <source>the zeros that are padded before {0} become its own padding, which it treats differently</source>
        <translation>{0} の前でパディングしたゼロがそのレイヤー自身のパディングになり、扱いが変わります</translation>
    </message>
    <message>
        <source>there is no option {0}; the nearest is {1}</source>
        <translation>オプション {0} はありません。最も近いのは {1} です</translation>
    </message>
    <message>
        <source>there is no stage for {0} as it stands</source>
        <translation>{0} には、そのままの形で対応するステージがありません</translation>
    </message>
    <message>
        <source>this program cannot read pictures, so give {0} as an .npy or .npz</source>
        <translation>このプログラムは画像を読み込めないため、{0} は .npy か .npz で指定してください</translation>
    </message>
    <message>
        <source>this warning goes</source>
        <translation>この警告はなくなります</translation>
    </message>
    <message>
        <source>this warning goes, and the outputs match with an error of {0}</source>
        <translation>この警告はなくなり、出力は誤差 {0} で一致します</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>アンダーフロー</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>{0} + {1}</source>
        <translation>{0} + {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;{0} CMX slice&quot;</extracomment>
        <translation>
            <numerusform>CMX スライス {0} 個</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} In the model, you can divide the weights of {1}, and any biases, by {2}, and undo that where the values are small again.</source>
        <translation>{0}モデル側では、{1} の重みと (あれば) バイアスを {2} で割り、値が再び小さくなる箇所で元に戻せます。</translation>
    </message>
    <message>
        <source>{0} In the model, you can make the input of {1} smaller.</source>
        <translation>{0}モデル側では、{1} の入力を小さくできます。</translation>
    </message>
    <message numerus="yes">
        <source>{0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>SHAVE {0} 個</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} becomes a ReorgYolo, which puts the elements in another order</source>
        <translation>{0} は ReorgYolo になり、要素の順序が変わります</translation>
    </message>
    <message>
        <source>{0} becomes a pooling whose window is too large</source>
        <translation>{0} は、ウィンドウが大きすぎるプーリングになります</translation>
    </message>
    <message>
        <source>{0} becomes an average times a large count, and the average can be too small for FP16</source>
        <translation>{0} は平均に大きな個数を掛ける形になり、その平均が FP16 には小さすぎることがあります</translation>
    </message>
    <message numerus="yes">
        <source>{0} bytes</source>
        <extracomment>{0} is the count. Singular: &quot;{0} byte&quot;</extracomment>
        <translation>
            <numerusform>{0} バイト</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} changes of the options were tried, and none helps.</source>
        <extracomment>{0} is the count. Singular: &quot;{0} change of the options was tried, and does not help.&quot;</extracomment>
        <translation>
            <numerusform>オプションの変更を {0} 通り試しましたが、効果はありませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} computes whole numbers in FP16, which holds them only up to 2048</source>
        <translation>{0} は整数を FP16 で計算しますが、正確に表せるのは 2048 までです</translation>
    </message>
    <message>
        <source>{0} crops as much as it adds, and is dropped</source>
        <translation>{0} は追加する量と同じだけ切り取るため、削除されます</translation>
    </message>
    <message numerus="yes">
        <source>{0} files in {1} were skipped, being no pictures, .npy or .npz, or lying in a subfolder: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} file in {1} was skipped, being no picture, .npy or .npz, or lying in a subfolder: {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} の {0} 個のファイルは、画像、.npy、.npz のいずれでもないか、サブフォルダーにあるためスキップしました: {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row of its matrix</source>
        <translation>{0} は、行列の行ごとに別々のステージになります</translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row that it reduces or normalises</source>
        <translation>{0} は、リダクションや正規化をする行ごとに別々のステージになります</translation>
    </message>
    <message>
        <source>{0} gives another of its states than the one that is read</source>
        <translation>{0} は、読み出されるものとは別の状態を返します</translation>
    </message>
    <message>
        <source>{0} guards against zero with {1}, which FP16 would lose, and now does so with {2}</source>
        <translation>{0} は {1} でゼロを避けていますが、FP16 では失われるため、代わりに {2} を使います</translation>
    </message>
    <message>
        <source>{0} has a batch and a merged pooling, which stops the compiler</source>
        <translation>{0} にはバッチと融合されたプーリングがあり、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>{0} has as many steps as items, and the blob does not say that time is its first axis</source>
        <translation>{0} はステップ数と要素数が同じで、最初の軸が時間であることが blob に示されません</translation>
    </message>
    <message>
        <source>{0} has labels for none of the inputs</source>
        <translation>{0} には、どの入力のラベルもありません</translation>
    </message>
    <message>
        <source>{0} has no effect here without --rescale, since the network is not run</source>
        <translation>ネットワークを実行しないため、ここでは --rescale なしの {0} は効果がありません</translation>
    </message>
    <message>
        <source>{0} has no effect on {1}, which is compiled already</source>
        <translation>{1} はコンパイル済みのため、{0} は効果がありません</translation>
    </message>
    <message>
        <source>{0} has no effect without --on usb</source>
        <translation>--on usb なしでは {0} は効果がありません</translation>
    </message>
    <message>
        <source>{0} has no effect, since it prepares pictures on the host and --input names none; to put that step into the network, use --mean, --scale or --reverse-channels</source>
        <translation>{0} はホストで画像を前処理するものですが、--input に画像がないため効果がありません。この処理をネットワークに組み込むには --mean、--scale、--reverse-channels を使ってください</translation>
    </message>
    <message>
        <source>{0} is a convolution over three axes that has no biases, which stops the compiler</source>
        <translation>{0} はバイアスのない 3 軸の畳み込みで、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>{0} is a deconvolution over one axis, which has no stage</source>
        <translation>{0} は 1 軸の逆畳み込みで、対応するステージがありません</translation>
    </message>
    <message>
        <source>{0} is a folder, but only one set of inputs can be taken here</source>
        <translation>{0} はフォルダーですが、ここで受け取れる入力は 1 組だけです</translation>
    </message>
    <message>
        <source>{0} is a fully connected layer whose input has three or five axes, which stops the compiler</source>
        <translation>{0} は入力が 3 軸または 5 軸の全結合レイヤーで、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>{0} is normalised over other axes or by another formula</source>
        <translation>{0} は、別の軸または別の式で正規化されます</translation>
    </message>
    <message>
        <source>{0} is not a file of COCO annotations: {1}</source>
        <translation>{0} は COCO アノテーションのファイルではありません: {1}</translation>
    </message>
    <message>
        <source>{0} is not firmware for a Myriad X, or not that of OpenVINO 2021.4. {1}</source>
        <translation>{0} は Myriad X のファームウェアではないか、OpenVINO 2021.4 のものではありません。{1}</translation>
    </message>
    <message>
        <source>{0} is not the firmware of OpenVINO 2021.4.2, for which the blobs are made.</source>
        <translation>{0} は、blob が対象とする OpenVINO 2021.4.2 のファームウェアではありません。</translation>
    </message>
    <message>
        <source>{0} is one of Luxonis&apos;s cameras, which only DepthAI can drive. To see every stage on it, run the script that this command writes.</source>
        <translation>{0} は Luxonis のカメラで、DepthAI でしか動かせません。カメラ上のすべてのステージを見るには、このコマンドが書き出すスクリプトを実行してください。</translation>
    </message>
    <message>
        <source>{0} is padded as if its result were a whole number of strides, which shifts it</source>
        <translation>{0} は結果がストライドの整数倍であるかのようにパディングされ、位置がずれます</translation>
    </message>
    <message>
        <source>{0} is padded so deeply that a plane of its output meets no input, which stops the compiler</source>
        <translation>{0} はパディングが深く、出力のある面が入力にまったく重ならないため、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>{0} is spelt out in a way that can overflow although its input and its result fit FP16</source>
        <translation>{0} は、入力も結果も FP16 に収まるのに、オーバーフローしうる形に展開されます</translation>
    </message>
    <message>
        <source>{0} is taken for part of an HSwish or HSigmoid, whatever its bounds</source>
        <translation>{0} は、上下限にかかわらず HSwish や HSigmoid の一部とみなされます</translation>
    </message>
    <message>
        <source>{0} is the firmware of OpenVINO {1}, which reads some stages differently. {2}</source>
        <translation>{0} は OpenVINO {1} のファームウェアで、一部のステージの解釈が異なります。{2}</translation>
    </message>
    <message>
        <source>{0} keeps an index in FP16, which holds every whole number only up to 2048: its values reach {1}, and are up to {2} off</source>
        <translation>{0} はインデックスを FP16 で保持しますが、FP16 がすべての整数を表せるのは 2048 までです。値は {1} に達し、最大 {2} ずれています</translation>
    </message>
    <message>
        <source>{0} keeps values that a byte or a truth value cannot have</source>
        <translation>{0} は、バイトや真理値では取りえない値を残します</translation>
    </message>
    <message>
        <source>{0} may be the firmware of OpenVINO 2021.2, 2021.3 or 2021.4.0. Prefer that of 2021.4.2.</source>
        <translation>{0} は OpenVINO 2021.2、2021.3、2021.4.0 のファームウェアの可能性があります。2021.4.2 のものをお勧めします。</translation>
    </message>
    <message>
        <source>{0} needs a value</source>
        <translation>{0} には値が必要です</translation>
    </message>
    <message numerus="yes">
        <source>{0} of the {1} whole numbers from {2} differ</source>
        <extracomment>{0} is the count. Singular: &quot;{0} of the {1} whole numbers from {2} differs&quot;</extracomment>
        <translation>
            <numerusform>{2} からの整数 {1} 個のうち {0} 個が異なります</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} on the SHAVEs</source>
        <translation>SHAVE 上の {0}</translation>
    </message>
    <message>
        <source>{0} resizes with other coordinates or another kernel than it asks for</source>
        <translation>{0} は、指定とは異なる座標やカーネルでリサイズします</translation>
    </message>
    <message>
        <source>{0} runs as the exact Gelu, and not as the approximation by tanh</source>
        <translation>{0} は tanh による近似ではなく、厳密な Gelu として実行されます</translation>
    </message>
    <message>
        <source>{0} runs as {1} hardware stages of about {2} KiB each, which take a predicted {3} ms, and each has its own start-up cost</source>
        <translation>{0} は約 {2} KiB ずつの {1} 個のハードウェアステージとして動き、予測で {3} ms かかります。それぞれに起動コストがあります</translation>
    </message>
    <message>
        <source>{0} runs without its clip, its own activations or the lengths of its sequences</source>
        <translation>{0} は、クリップ、独自の活性化、またはシーケンス長を無視して実行されます</translation>
    </message>
    <message>
        <source>{0} should leave its padding out of the average, but the hardware engine cannot, so the values at its border come out too small</source>
        <translation>{0} はパディングを平均から除くはずですが、ハードウェアエンジンにはできないため、縁の値が小さくなりすぎます</translation>
    </message>
    <message>
        <source>{0} slides over a constant that has to be widened or cut into tiles, which stops the compiler</source>
        <translation>{0} は拡張やタイル分割が必要な定数の上をスライドするため、コンパイラーが停止します</translation>
    </message>
    <message>
        <source>{0} spills {1} KiB from CMX to DDR, which adds a predicted {2} ms: {3}</source>
        <translation>{0} は {1} KiB を CMX から DDR へスピルし、予測で {2} ms 増えます: {3}</translation>
    </message>
    <message>
        <source>{0} starts as UTF-16 text, but does not go on as such</source>
        <translation>{0} は UTF-16 のテキストとして始まりますが、途中からそうではありません</translation>
    </message>
    <message>
        <source>{0} sums its integers, and divides the sum</source>
        <translation>{0} は整数を合計してから、その和を割ります</translation>
    </message>
    <message>
        <source>{0} takes a number from 0 to 1, such as 0.95 or 95%, not &quot;{1}&quot;</source>
        <translation>{0} には「{1}」ではなく、0.95 や 95% のような 0 から 1 の数を指定してください</translation>
    </message>
    <message>
        <source>{0} takes a positive number such as 0.03 or 3%, not &quot;{1}&quot;</source>
        <translation>{0} には「{1}」ではなく、0.03 や 3% のような正の数を指定してください</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, because the hardware engine multiplies only by constant weights</source>
        <translation>ハードウェアエンジンは定数の重みとの乗算しかできないため、{0} は SHAVE 上の GEMM として動き、予測で {1} ms かかります</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, though its weights are constant</source>
        <translation>{0} は重みが定数なのに SHAVE 上の GEMM として動き、予測で {1} ms かかります</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms on the SHAVEs, not on the hardware engine, because {2}</source>
        <translation>{0} はハードウェアエンジンではなく SHAVE で動き、予測で {1} ms かかります。理由: {2}</translation>
    </message>
    <message>
        <source>{0} takes a whole number of at least {1}, not &quot;{2}&quot;</source>
        <translation>{0} には「{2}」ではなく、{1} 以上の整数を指定してください</translation>
    </message>
    <message>
        <source>{0} takes no value</source>
        <translation>{0} は値を取りません</translation>
    </message>
    <message>
        <source>{0} takes one of {1}, not &quot;{2}&quot;</source>
        <translation>{0} には「{2}」ではなく、{1} のいずれかを指定してください</translation>
    </message>
    <message>
        <source>{0} takes the form in which its stage keeps its coordinates</source>
        <translation>{0} を、ステージが座標を保てる形にします</translation>
    </message>
    <message>
        <source>{0} tells which values are not zero</source>
        <translation>{0} は、どの値がゼロでないかを示します</translation>
    </message>
    <message>
        <source>{0} works on an index in FP16, whose rounding makes whole numbers up to {1} off</source>
        <translation>{0} はインデックスを FP16 で扱い、その丸めで整数が最大 {1} ずれます</translation>
    </message>
    <message>
        <source>{0} works on whole numbers, which stay exact as integers</source>
        <translation>{0} は整数を扱うため、整数型なら正確なままです</translation>
    </message>
    <message>
        <source>{0} would replace a file that is not an earlier USB log; give the log another name</source>
        <translation>{0} は、以前の USB ログではないファイルを上書きしてしまいます。ログに別の名前を付けてください</translation>
    </message>
    <message>
        <source>{0} would replace {1}, which this command reads; give the output another name</source>
        <translation>{0} は、このコマンドが読み込む {1} を上書きしてしまいます。出力に別の名前を付けてください</translation>
    </message>
    <message>
        <source>{0} writes straight into a concatenation, at an address that the hardware engine cannot use</source>
        <translation>{0} は、ハードウェアエンジンが使えないアドレスで連結先に直接書き込みます</translation>
    </message>
    <message numerus="yes">
        <source>{0} {1} stages on the SHAVEs take a predicted {2} ms of {3} ms</source>
        <extracomment>{0} is the count. Singular: &quot;{0} {1} stage on the SHAVEs takes a predicted {2} ms of {3} ms&quot;</extracomment>
        <translation>
            <numerusform>SHAVE 上の {0} 個の {1} ステージに、予測で {3} ms のうち {2} ms かかります</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}..{1}</source>
        <translation>{0}..{1}</translation>
    </message>
    <message>
        <source>{0}; the largest constants: {1}</source>
        <translation>{0}。特に大きい定数: {1}</translation>
    </message>
    <message>
        <source>{0}; the loss is {1} points</source>
        <translation>{0}。低下は {1} ポイントです</translation>
    </message>
    <message numerus="yes">
        <source>{1} moves {2} KiB in {0} copies and permutes, which add a predicted {3} ms; the slowest is there because {4}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} moves {2} KiB in {0} copy or permute, which adds a predicted {3} ms; it is there because {4}&quot;</extracomment>
        <translation>
            <numerusform>{1} は {0} 回のコピーと軸の並べ替えで {2} KiB を移動し、予測で {3} ms 増えます。最も遅いものの理由: {4}</numerusform>
        </translation>
    </message>
    <message>
        <source>-o has no effect without --self-test</source>
        <translation>--self-test なしでは -o は効果がありません</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>blob は書き込まれませんでした。</translation>
    </message>
    <message>
        <source>Trying {0}</source>
        <translation>{0} を試しています</translation>
    </message>
    <message>
        <source>it becomes infinite</source>
        <translation>無限大になります</translation>
    </message>
    <message>
        <source>it becomes zero</source>
        <translation>ゼロになります</translation>
    </message>
    <message>
        <source>it comes out right</source>
        <translation>正しい結果になります</translation>
    </message>
    <message>
        <source>it counts as zeros</source>
        <translation>ゼロとして数えられます</translation>
    </message>
    <message>
        <source>it gives {0}, which nothing foresaw</source>
        <translation>想定外の値 {0} になります</translation>
    </message>
    <message>
        <source>it is added to the exact sum</source>
        <translation>正確な和に加算されます</translation>
    </message>
    <message>
        <source>it is added to the rounded sum</source>
        <translation>丸め後の和に加算されます</translation>
    </message>
    <message>
        <source>it is added to the truncated sum</source>
        <translation>切り捨て後の和に加算されます</translation>
    </message>
    <message>
        <source>it is held in FP16</source>
        <translation>FP16 で保持されます</translation>
    </message>
    <message>
        <source>it is kept</source>
        <translation>保持されます</translation>
    </message>
    <message>
        <source>it is left out</source>
        <translation>除外されます</translation>
    </message>
    <message>
        <source>it is rounded down to 11 bits</source>
        <translation>11 ビットに切り下げられます</translation>
    </message>
    <message>
        <source>it is rounded to nearest</source>
        <translation>最近接に丸められます</translation>
    </message>
    <message>
        <source>it is rounded towards zero</source>
        <translation>ゼロ方向に丸められます</translation>
    </message>
    <message>
        <source>it is wider than FP16</source>
        <translation>FP16 より高精度です</translation>
    </message>
    <message>
        <source>it stops at 65504</source>
        <translation>65504 で止まります</translation>
    </message>
    <message>
        <source>it wraps around</source>
        <translation>ラップアラウンドします</translation>
    </message>
    <message>
        <source>the error of {0} is {1}</source>
        <translation>{0} の誤差は {1} です</translation>
    </message>
    <message>
        <source>these types of stage are off: {0}</source>
        <translation>次のステージタイプがずれています: {0}</translation>
    </message>
    <message numerus="yes">
        <source>{0} values of {1} are not the model&apos;s</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value of {1} is not the model&apos;s&quot;</extracomment>
        <translation>
            <numerusform>{1} 個の値のうち {0} 個がモデルと異なります</numerusform>
        </translation>
    </message>
    <message>
        <source>--labels has no effect here: the names go into an archive, or beside a .blob --for oak</source>
        <translation>ここでは --labels は効果がありません。名前はアーカイブの中か、--for oak の .blob の隣に書き込まれます</translation>
    </message>
    <message>
        <source>--labels has no effect, since no head is known whose classes it could name</source>
        <translation>クラスに名前を付けられるヘッドが見つからないため、--labels は効果がありません</translation>
    </message>
    <message>
        <source>A YOLO is trained on RGB from 0 to 1, so the blob swaps the camera&apos;s colours and divides them by 255.</source>
        <translation>YOLO は 0～1 の RGB で学習されるため、blob はカメラの色の順序を入れ替えて 255 で割ります。</translation>
    </message>
    <message>
        <source>A YOLO is trained on values from 0 to 1, so the blob divides the camera&apos;s by 255.</source>
        <translation>YOLO は 0～1 の値で学習されるため、blob はカメラの値を 255 で割ります。</translation>
    </message>
    <message>
        <source>Compile for</source>
        <translation>コンパイル対象</translation>
    </message>
    <message>
        <source>DepthAI v2&apos;s JSON was not written, since {0} holds something else.</source>
        <translation>{0} に別の内容があるため、DepthAI v2 の JSON は書き込みませんでした。</translation>
    </message>
    <message>
        <source>Give the blob another name.</source>
        <translation>blob に別の名前を付けてください。</translation>
    </message>
    <message>
        <source>If this one was not, give --mean or --scale, and --reverse-channels if it takes RGB.</source>
        <translation>このモデルがそうでない場合は --mean か --scale を、RGB を受け取るなら --reverse-channels も指定してください。</translation>
    </message>
    <message>
        <source>Run python3 {0} beside the camera. Then give compare the same FILE and options, and --captured {1}.</source>
        <translation>カメラを接続したコンピューターで python3 {0} を実行してください。その後、compare に同じ FILE とオプション、および --captured {1} を指定してください。</translation>
    </message>
    <message>
        <source>Set the camera&apos;s frames to RGB.</source>
        <translation>カメラのフレームを RGB に設定してください。</translation>
    </message>
    <message>
        <source>Stagescope does not know this type of layer</source>
        <translation>Stagescope はこのタイプのレイヤーを知りません</translation>
    </message>
    <message>
        <source>Stagescope does not support its {0}, {1}</source>
        <translation>Stagescope はその {0} ({1}) に対応していません</translation>
    </message>
    <message>
        <source>The archive has no head, so DepthAI gives the network&apos;s outputs as they are.</source>
        <translation>アーカイブにヘッドがないため、DepthAI はネットワークの出力をそのまま返します。</translation>
    </message>
    <message>
        <source>The blob takes RGB, which only its archive says.</source>
        <translation>この blob は RGB を受け取りますが、それはアーカイブにしか記録されません。</translation>
    </message>
    <message>
        <source>The device. An OAK gets U8 pictures, one stream, 6 SHAVEs, and a YOLO&apos;s head as it decodes it.</source>
        <translation>デバイス。OAK では U8 の画像、1 ストリーム、SHAVE 6 個となり、YOLO のヘッドは OAK がデコードする形になります。</translation>
    </message>
    <message>
        <source>This is a YOLO, whose boxes the camera decodes itself, so its outputs are now {0}.</source>
        <translation>これは YOLO で、ボックスはカメラ自身がデコードするため、出力は {0} になりました。</translation>
    </message>
    <message>
        <source>To keep the network&apos;s own outputs, name them with --output.</source>
        <translation>ネットワーク本来の出力を保つには、--output で指定してください。</translation>
    </message>
    <message>
        <source>Two inferences fit with {0} SHAVEs at 1080p, and with {1} at 4K.</source>
        <translation>2 つの推論が収まるのは、1080p では SHAVE {0} 個、4K では {1} 個のときです。</translation>
    </message>
    <message>
        <source>What a camera gave for the blobs that capture wrote.</source>
        <translation>capture が書き込んだ blob に対してカメラが返した結果。</translation>
    </message>
    <message>
        <source>With --for oak, the blob takes a camera&apos;s bytes, and a YOLO gets its head.</source>
        <translation>--for oak を付けると、blob はカメラのバイト列を受け取り、YOLO にはヘッドが付きます。</translation>
    </message>
    <message>
        <source>With {0} and {1}, the blob {2} beside a camera at 1080p, which leaves about {3} of each. At 4K, which leaves about {4}, it {5}.</source>
        <translation>{0}、{1}の blob は、それぞれ約 {3} 個が残る 1080p のカメラと併用する場合、{2}。約 {4} 個が残る 4K では、{5}。</translation>
    </message>
    <message>
        <source>Writing the tapped blobs</source>
        <translation>タップ付きの blob を書き込んでいます</translation>
    </message>
    <message>
        <source>Wrote {0}, for DepthAI v2.</source>
        <translation>DepthAI v2 用の {0} を書き込みました。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1} with {2}.</source>
        <translation>{0} を書き込みました: {1}、{2}。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for 1 to 16 SHAVEs.</source>
        <translation>{0} を書き込みました: {1} (SHAVE 1～16 個用)。</translation>
    </message>
    <message>
        <source>a capture stands in for a device, so the two cannot be compared at once</source>
        <translation>キャプチャーはデバイスの代わりなので、両方を同時には比較できません</translation>
    </message>
    <message>
        <source>a computed grid can only sample an image of up to 65504 pixels a side</source>
        <translation>計算で求めるグリッドがサンプリングできるのは、1 辺 65504 ピクセルまでの画像です</translation>
    </message>
    <message>
        <source>a grid of shape {0} does not fit an image of shape {1}</source>
        <translation>形状 {0} のグリッドは、形状 {1} の画像に合いません</translation>
    </message>
    <message>
        <source>a head in its config.json lacks its parser or its metadata</source>
        <translation>config.json のヘッドに、パーサーかメタデータがありません</translation>
    </message>
    <message>
        <source>a superblob has a blob for each number of SHAVEs, with as many slices and one stream, so leave out --shaves, --cmx-slices and --streams</source>
        <translation>superblob は SHAVE の数ごとに、同数のスライスと 1 ストリームの blob を持つため、--shaves、--cmx-slices、--streams は外してください</translation>
    </message>
    <message>
        <source>a superblob has blobs for 1 to 16 SHAVEs, not for {0}</source>
        <translation>superblob にあるのは SHAVE 1～16 個用の blob で、{0} 個用はありません</translation>
    </message>
    <message>
        <source>bzip2 failed with status {0}</source>
        <translation>bzip2 がステータス {0} で失敗しました</translation>
    </message>
    <message>
        <source>capture needs a folder to write: -o FOLDER</source>
        <translation>capture には書き込み先のフォルダーが必要です: -o FOLDER</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>収まりません</translation>
    </message>
    <message>
        <source>fits with one inference at a time</source>
        <translation>推論を 1 つずつ行えば収まります</translation>
    </message>
    <message>
        <source>fits with the usual two inferences at once</source>
        <translation>通常どおり 2 つの推論を同時に行っても収まります</translation>
    </message>
    <message numerus="yes">
        <source>for {0} SHAVEs: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;for {0} SHAVE: {1}&quot;</extracomment>
        <translation>
            <numerusform>SHAVE {0} 個の場合: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not start as a superblob does</source>
        <translation>先頭が superblob の形式ではありません</translation>
    </message>
    <message>
        <source>it has more members than the limit of {0}</source>
        <translation>メンバーの数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>it has no config.json at its root, so it is not an NN Archive</source>
        <translation>ルートに config.json がないため、NN Archive ではありません</translation>
    </message>
    <message>
        <source>it takes tensors, but is given a sequence</source>
        <translation>テンソルを受け取るはずですが、シーケンスが渡されています</translation>
    </message>
    <message>
        <source>its config.json cannot be read: {0}</source>
        <translation>config.json を読み込めません: {0}</translation>
    </message>
    <message>
        <source>its config.json has version {0}, and only version 1 is known</source>
        <translation>config.json のバージョンは {0} ですが、対応しているのはバージョン 1 だけです</translation>
    </message>
    <message>
        <source>its config.json is nested deeper than the limit of {0}</source>
        <translation>config.json の入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>its config.json is past the limit of 4 MiB</source>
        <translation>config.json が上限の 4 MiB を超えています</translation>
    </message>
    <message>
        <source>its config.json names the model {0}, but it holds no such file</source>
        <translation>config.json はモデル {0} を指定していますが、そのファイルが含まれていません</translation>
    </message>
    <message>
        <source>its input {0} is not a sequence whose items are known</source>
        <translation>入力 {0} は、要素が既知のシーケンスではありません</translation>
    </message>
    <message>
        <source>its last axis should have a real and at most an imaginary part</source>
        <translation>最後の軸は、実部と、多くても 1 つの虚部からなる必要があります</translation>
    </message>
    <message>
        <source>its model {0} is not a blob, a superblob or an ONNX file; an archive for a Myriad X is called one for RVC2</source>
        <translation>そのモデル {0} は blob、superblob、ONNX ファイルのいずれでもありません。Myriad X 用のアーカイブは RVC2 用と呼ばれています</translation>
    </message>
    <message>
        <source>its parts have {0} of the {1} values along its axis</source>
        <translation>軸に沿った {1} 個の値に対し、各部分の合計は {0} 個です</translation>
    </message>
    <message>
        <source>its patch is damaged</source>
        <translation>パッチが破損しています</translation>
    </message>
    <message>
        <source>its patch would give a blob past the limit of 1 GiB</source>
        <translation>パッチを適用すると blob が上限の 1 GiB を超えます</translation>
    </message>
    <message>
        <source>output {0} is a sequence, and a blob has only tensors</source>
        <translation>出力 {0} はシーケンスですが、blob が持てるのはテンソルだけです</translation>
    </message>
    <message>
        <source>position {0} is outside a sequence of length {1}</source>
        <translation>位置 {0} は、長さ {1} のシーケンスの範囲外です</translation>
    </message>
    <message>
        <source>the archive&apos;s head is not a detector&apos;s as DepthAI describes it: {0}</source>
        <translation>アーカイブのヘッドは、DepthAI が定める検出器のものではありません: {0}</translation>
    </message>
    <message>
        <source>the camera gave back other inputs than it was sent, so its taps cannot be trusted</source>
        <translation>カメラが送信したものと異なる入力を返したため、そのタップは信頼できません</translation>
    </message>
    <message>
        <source>the device&apos;s poolings give no indices, so {0} compares the values of each window in turn</source>
        <translation>デバイスのプーリングはインデックスを返さないため、{0} は各ウィンドウの値を順に比較します</translation>
    </message>
    <message>
        <source>the labels in {0} do not fit the network: their number is {1}, and that of its classes {2}</source>
        <translation>{0} のラベルがネットワークに合いません。ラベルは {1} 個ですが、クラスは {2} 個です</translation>
    </message>
    <message>
        <source>the names and dims of {0} outputs are past a camera&apos;s limit of 50 KiB for one message; cut the network with --output</source>
        <translation>{0} 個の出力の名前と次元が、カメラの 1 メッセージの上限 50 KiB を超えています。--output でネットワークを切断してください</translation>
    </message>
    <message>
        <source>the stick makes the bytes of {0} from integers</source>
        <translation>スティックは {0} のバイトを整数から作ります</translation>
    </message>
    <message>
        <source>the stick&apos;s integers do not hold its results</source>
        <translation>スティックの整数では、その結果を表せません</translation>
    </message>
    <message>
        <source>the stick&apos;s scatters only replace, and finding which of these {0} updates meet would take too much memory</source>
        <translation>スティックの Scatter は置き換えしかできず、この {0} 個の更新のどれが重なるかを調べるにはメモリを使いすぎます</translation>
    </message>
    <message>
        <source>the superblob is longer than its header says</source>
        <translation>superblob がヘッダーの記載より長くなっています</translation>
    </message>
    <message>
        <source>the superblob is shorter than its header says, so it is cut short</source>
        <translation>superblob がヘッダーの記載より短く、途中で切れています</translation>
    </message>
    <message>
        <source>the tar file is damaged, or is none: {0}</source>
        <translation>tar ファイルが破損しているか、tar ファイルではありません: {0}</translation>
    </message>
    <message numerus="yes">
        <source>there is no blob for {0} SHAVEs, so the one for {1} stands in: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;there is no blob for {0} SHAVE, so the one for {1} stands in: {2}&quot;</extracomment>
        <translation>
            <numerusform>SHAVE {0} 個用の blob がないため、{1} 個用で代用します: {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>unpacked, it is past the limit of 1 GiB</source>
        <translation>展開すると上限の 1 GiB を超えます</translation>
    </message>
    <message numerus="yes">
        <source>{0} blobs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} blob&quot;</extracomment>
        <translation>
            <numerusform>blob {0} 個</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} has no results yet; run its capture.py beside the camera</source>
        <translation>{0} にはまだ結果がありません。カメラを接続したコンピューターで、その capture.py を実行してください</translation>
    </message>
    <message>
        <source>{0} holds something other than a capture; name a new folder</source>
        <translation>{0} にはキャプチャー以外のものが入っています。新しいフォルダーを指定してください</translation>
    </message>
    <message>
        <source>{0} is compiled already for one number of SHAVEs, so it cannot give a superblob</source>
        <translation>{0} は特定の SHAVE 数向けにコンパイル済みのため、superblob にはできません</translation>
    </message>
    <message>
        <source>{0} is damaged: its size in bytes is {1}, not {2}; delete it, and run capture.py again</source>
        <translation>{0} は破損しています。サイズが {2} バイトではなく {1} バイトです。削除してから capture.py をもう一度実行してください</translation>
    </message>
    <message>
        <source>{0} is missing; capture.py goes on where it stopped</source>
        <translation>{0} がありません。capture.py は中断したところから再開します</translation>
    </message>
    <message>
        <source>{0} is not a folder that capture has written</source>
        <translation>{0} は capture が書き込んだフォルダーではありません</translation>
    </message>
    <message numerus="yes">
        <source>{0} taps</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tap&quot;</extracomment>
        <translation>
            <numerusform>タップ {0} 個</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} was captured from another blob or other inputs; give compare the FILE and the options that capture had</source>
        <translation>{0} は別の blob か別の入力からキャプチャーされたものです。capture と同じ FILE とオプションを compare に指定してください</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it along an axis whose size depends on the data</source>
        <translation>Stagescope は、サイズがデータに依存する軸に沿ってこれをコンパイルできません</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it where a size depends on the data</source>
        <translation>サイズがデータに依存する場合、Stagescope はこれをコンパイルできません</translation>
    </message>
    <message>
        <source>Stagescope cannot compile its batch axes where a size depends on the data</source>
        <translation>サイズがデータに依存する場合、Stagescope はそのバッチ軸をコンパイルできません</translation>
    </message>
    <message>
        <source>Stagescope cannot rank integers along an axis whose size depends on the data</source>
        <translation>Stagescope は、サイズがデータに依存する軸に沿って整数を順位付けできません</translation>
    </message>
    <message>
        <source>Stagescope cannot reshape several axes whose sizes depend on the data</source>
        <translation>Stagescope は、サイズがデータに依存する複数の軸の形状を変更できません</translation>
    </message>
    <message>
        <source>Stagescope cannot slice backwards where a size depends on the data</source>
        <translation>サイズがデータに依存する場合、Stagescope は逆方向にスライスできません</translation>
    </message>
    <message>
        <source>Stagescope does not support soft suppression, which the stick lacks</source>
        <translation>スティックにないソフト抑制 (Soft-NMS) には、Stagescope は対応していません</translation>
    </message>
    <message>
        <source>a size at {0} depends on the data, so it works on the largest</source>
        <translation>{0} のサイズがデータに依存するため、最大のサイズで処理します</translation>
    </message>
    <message>
        <source>a size that depends on the data does not fit 32 bits</source>
        <translation>データに依存するサイズが 32 ビットに収まりません</translation>
    </message>
    <message>
        <source>a size that it asks for may be negative</source>
        <translation>要求するサイズが負になる可能性があります</translation>
    </message>
    <message>
        <source>axes of the sizes {0} and {1} do not broadcast</source>
        <translation>サイズ {0} と {1} の軸はブロードキャストできません</translation>
    </message>
    <message>
        <source>boxes of shape {0} do not fit scores of shape {1}</source>
        <translation>形状 {0} のボックスは、形状 {1} のスコアに合いません</translation>
    </message>
    <message>
        <source>it divides a size that may be negative, or by a number that is not positive</source>
        <translation>負になりうるサイズを割っているか、正でない数で割っています</translation>
    </message>
    <message>
        <source>it keeps no box, and the stick cannot give a tensor that has no elements</source>
        <translation>ボックスが 1 つも残らず、スティックは要素のないテンソルを返せません</translation>
    </message>
    <message>
        <source>its inputs differ in the size of axis {0}</source>
        <translation>入力どうしで軸 {0} のサイズが異なります</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which have no upper bound</source>
        <translation>形状が入力 {0} の値に依存しますが、その値には上限がありません</translation>
    </message>
    <message>
        <source>more than {0} layers follow sizes that depend on the data</source>
        <translation>データに依存するサイズの後に続くレイヤーが {0} 個を超えています</translation>
    </message>
    <message>
        <source>only the data decides how many axes its result has</source>
        <translation>結果の軸の数がデータによってしか決まりません</translation>
    </message>
    <message>
        <source>only the data decides whether a bound counts from the end</source>
        <translation>境界を末尾から数えるかどうかがデータによってしか決まりません</translation>
    </message>
    <message>
        <source>the formula for a size that depends on the data is too long</source>
        <translation>データに依存するサイズの式が長すぎます</translation>
    </message>
    <message>
        <source>where a size depends on the data, Stagescope pads only with a constant, and by a fixed amount at the start</source>
        <translation>サイズがデータに依存する場合、Stagescope は定数でしかパディングできず、先頭側の量は固定である必要があります</translation>
    </message>
    <message>
        <source>{0} is given the shape {1}, for which it has no room</source>
        <translation>{0} に形状 {1} が与えられましたが、収まる領域がありません</translation>
    </message>
    <message>
        <source>{0} cannot become an input, because it follows a size that depends on the data</source>
        <translation>{0} はデータに依存するサイズの後に続くため、入力にできません</translation>
    </message>
    <message>
        <source>--choose has no effect on {0}, to which {1} does not apply; profile --all lists the choices</source>
        <translation>{0} には {1} が適用されないため、--choose は効きません。選択の一覧は profile --all で表示できます</translation>
    </message>
    <message>
        <source>--choose has no effect without --optimize</source>
        <translation>--choose は --optimize なしでは効きません</translation>
    </message>
    <message>
        <source>--choose names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>--choose に {0} が指定されていますが、そのようなレイヤーはありません。最も近いのは {1} です</translation>
    </message>
    <message>
        <source>--optimize has no effect with --as-intel, which gives the bytes of Intel&apos;s compiler</source>
        <translation>--as-intel は Intel のコンパイラーと同じバイト列を出力するため、併用すると --optimize は効きません</translation>
    </message>
    <message>
        <source>1 if the convolution before a sum computes that too, and otherwise 0.</source>
        <translation>和の前の畳み込みがその和も計算する場合は 1、それ以外は 0。</translation>
    </message>
    <message>
        <source>Applies activations and sums to each of the engine&apos;s tiles, so that they run while it makes the next.</source>
        <translation>活性化と和をエンジンのタイルごとに適用し、エンジンが次のタイルを計算している間に実行されるようにします。</translation>
    </message>
    <message>
        <source>Checks that the optimised stages have only those forms of descriptors, strides and injection that Intel&apos;s compiler emits too.</source>
        <translation>最適化したステージのディスクリプター、ストライド、注入が、Intel のコンパイラーも出力する形式だけであることを確認します。</translation>
    </message>
    <message>
        <source>Chooses by predicted time the order of the stages, the tensors that stay in CMX, and the stages that run beside the hardware engine.</source>
        <translation>ステージの順序、CMX に残すテンソル、ハードウェアエンジンと並行して実行するステージを、予測時間に基づいて選びます。</translation>
    </message>
    <message>
        <source>Copies bands of rows side by side for convolutions with so few channels that most lanes would be idle.</source>
        <translation>チャネルが少なく大半のレーンが遊んでしまう畳み込みのために、行のバンドをコピーして並べます。</translation>
    </message>
    <message>
        <source>Depart from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>速度のために Intel の方式から離れます。このような blob は実機で実行されたことがありません。</translation>
    </message>
    <message>
        <source>Does equal poolings, reshapes and transpositions of one tensor once.</source>
        <translation>同じテンソルに対する同一のプーリング、形状変更、転置を 1 回にまとめます。</translation>
    </message>
    <message>
        <source>Drop the imitation of int8</source>
        <translation>int8 の模倣を省く</translation>
    </message>
    <message>
        <source>Each gets its own.</source>
        <translation>それぞれに専用の出力を与えます。</translation>
    </message>
    <message>
        <source>Fills the gaps in dilated kernels with zeros, so that the hardware engine can run them.</source>
        <translation>膨張付きカーネルの隙間をゼロで埋め、ハードウェアエンジンで実行できるようにします。</translation>
    </message>
    <message>
        <source>Gives each convolution the mode and the tiles with the lowest predicted time.</source>
        <translation>各畳み込みに、予測時間が最も短いモードとタイルを与えます。</translation>
    </message>
    <message>
        <source>Gives each pooling the tiles with the lowest predicted time.</source>
        <translation>各プーリングに、予測時間が最も短いタイルを与えます。</translation>
    </message>
    <message>
        <source>Gives the output channels that would leave a last descriptor half empty a mode of their own.</source>
        <translation>最後のディスクリプターを半分空けてしまう出力チャネルに、専用のモードを与えます。</translation>
    </message>
    <message>
        <source>Groups the channels of each depthwise convolution so that they fill the engine&apos;s lanes.</source>
        <translation>各デプスワイズ畳み込みのチャネルを、エンジンのレーンが埋まるようにグループ化します。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler cannot follow a size that depends on the data through it</source>
        <translation>Intel のコンパイラーは、データに依存するサイズをこのレイヤーの先まで追跡できません</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler takes a Loop only if it has no state and no condition, and one turn for each item of a tensor whose first size depends on the data</source>
        <translation>Intel のコンパイラーが Loop を受け付けるのは、状態も条件もなく、最初のサイズがデータに依存するテンソルの項目ごとに 1 回反復する場合だけです</translation>
    </message>
    <message>
        <source>Joins the small groups of a convolution, such as those of a depth multiplier.</source>
        <translation>深さ乗数によるものなど、畳み込みの小さなグループをまとめます。</translation>
    </message>
    <message>
        <source>Leave out the rounding with which a network imitates int8.</source>
        <translation>ネットワークが int8 を模倣するための丸めを省きます。</translation>
    </message>
    <message>
        <source>Leaves out the rounding that imitates integers, and keeps the limits.</source>
        <translation>整数を模倣する丸めを省き、上下限は残します。</translation>
    </message>
    <message>
        <source>Lets a GEMM do the transposition of its second matrix, or of its result.</source>
        <translation>2 つ目の行列または結果の転置を GEMM 自身に行わせます。</translation>
    </message>
    <message>
        <source>Lets a convolution add another one, or a residual shortcut, to its result.</source>
        <translation>畳み込みが、別の畳み込みや残差接続を自身の結果に加算するようにします。</translation>
    </message>
    <message>
        <source>Lets a convolution compute the negated channels of a concatenated ReLU too.</source>
        <translation>連結 ReLU の符号を反転したチャネルも、畳み込みに計算させます。</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s first tile run while the last tile of the layer before goes to DDR.</source>
        <translation>前のレイヤーの最後のタイルを DDR へ送っている間に、レイヤーの最初のタイルを実行させます。</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s tiles read those of the layer before, which then need not be joined.</source>
        <translation>レイヤーのタイルが前のレイヤーのタイルを直接読むようにし、その結合を不要にします。</translation>
    </message>
    <message>
        <source>Lets convolutions with few channels see bands of rows as more channels, where they lie.</source>
        <translation>チャネルの少ない畳み込みが、行のバンドをその場で追加のチャネルとして扱うようにします。</translation>
    </message>
    <message>
        <source>Lets layers write into a buffer with a border of zeros, instead of a Pad stage.</source>
        <translation>Pad ステージの代わりに、ゼロの縁を持つバッファーへレイヤーが書き込むようにします。</translation>
    </message>
    <message>
        <source>Lets the hardware engine do most of a large global average that steers a gate.</source>
        <translation>ゲートを制御する大きなグローバル平均の大部分を、ハードウェアエンジンに計算させます。</translation>
    </message>
    <message>
        <source>Makes a layer norm an MVN and a Normalize, in place of seven stages.</source>
        <translation>レイヤー正規化を、7 つのステージの代わりに MVN と Normalize にします。</translation>
    </message>
    <message>
        <source>Makes one convolution of narrow ones that read the same tensor.</source>
        <translation>同じテンソルを読むチャネルの少ない畳み込みを 1 つにまとめます。</translation>
    </message>
    <message>
        <source>Makes one convolution of two that have no activation between them.</source>
        <translation>間に活性化のない 2 つの畳み込みを 1 つにまとめます。</translation>
    </message>
    <message>
        <source>Makes one stage of a PReLU or leaky ReLU that is spelt out.</source>
        <translation>展開された PReLU や Leaky ReLU を 1 つのステージにまとめます。</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the stage before it, whatever strides its result will have.</source>
        <translation>結果のストライドにかかわらず、ReLU や Clamp を直前のステージに統合します。</translation>
    </message>
    <message>
        <source>Merges a convolution&apos;s ReLU or Clamp into the last of its partial sums.</source>
        <translation>畳み込みの ReLU や Clamp を、その最後の部分和に統合します。</translation>
    </message>
    <message>
        <source>Merges runs of reshapes and transpositions, across element-wise stages too, and drops those that cancel out.</source>
        <translation>連続する形状変更と転置を、要素ごとのステージをまたぐ場合も含めて統合し、打ち消し合うものを削除します。</translation>
    </message>
    <message>
        <source>Moves an average before the 1x1 convolution that it follows.</source>
        <translation>1x1 畳み込みの後にある平均を、その前に移します。</translation>
    </message>
    <message>
        <source>Moves constant factors and terms into the weights before or after them, or into each other.</source>
        <translation>定数の係数と項を前後の重みに取り込むか、互いにまとめます。</translation>
    </message>
    <message>
        <source>NonZero takes any type, and does not need {0}</source>
        <translation>NonZero はどの型でも受け取れるため、{0} は不要です</translation>
    </message>
    <message>
        <source>Optimise for speed</source>
        <translation>速度を最適化</translation>
    </message>
    <message>
        <source>Puts a concatenation inside a longer one that begins with the same tensors.</source>
        <translation>連結を、同じテンソルで始まるより長い連結の中に置きます。</translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation>{0} を読み込んでいます</translation>
    </message>
    <message>
        <source>Runs chains of layers band by band, so that the tensors between them stay in CMX.</source>
        <translation>レイヤーのチェーンをバンドごとに実行し、間のテンソルが CMX に残るようにします。</translation>
    </message>
    <message>
        <source>Stagescope deforms convolutions only over two axes</source>
        <translation>Stagescope が扱える変形可能畳み込みは 2 軸のものだけです</translation>
    </message>
    <message>
        <source>Stagescope finds only unique single values, among at most {0}</source>
        <translation>Stagescope が重複を除けるのは単一の値だけで、対象は最大 {0} 個です</translation>
    </message>
    <message>
        <source>Stagescope takes determinants only up to {0} x {0}</source>
        <translation>Stagescope が計算できる行列式は {0} x {0} までです</translation>
    </message>
    <message>
        <source>Takes the rows of a dilated convolution apart, so that the engine skips the zero rows of its kernel.</source>
        <translation>膨張付き畳み込みの行を分けて、エンジンがカーネルのゼロの行を飛ばせるようにします。</translation>
    </message>
    <message>
        <source>The bands of rows of the chain that starts at this layer; 1 keeps the layer whole, and 0 joins it to the chain of the layer before.</source>
        <translation>このレイヤーから始まるチェーンの行バンド数。1 はレイヤーを分割せず、0 は前のレイヤーのチェーンにつなげます。</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution sees as channels; 1 leaves it as it is.</source>
        <translation>畳み込みがチャネルとして扱う行バンドの数。1 はそのままにします。</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution with a taller kernel takes as channels; 1 leaves it as it is.</source>
        <translation>カーネルが縦に大きい畳み込みがチャネルとして受け取る行バンドの数。1 はそのままにします。</translation>
    </message>
    <message>
        <source>The channels of a depthwise convolution that the engine takes at once.</source>
        <translation>デプスワイズ畳み込みでエンジンが一度に処理するチャネル数。</translation>
    </message>
    <message>
        <source>The engine&apos;s mode, from 0 to 4: it takes 2^N input channels at a time.</source>
        <translation>エンジンのモード (0～4)。一度に 2^N 個の入力チャネルを処理します。</translation>
    </message>
    <message>
        <source>The layers work on their largest sizes, and mask what was not found.</source>
        <translation>レイヤーは最大のサイズで計算し、見つからなかった部分をマスクします。</translation>
    </message>
    <message>
        <source>The mode of the last tile over the input channels. If it is lower than the others&apos;, those are full.</source>
        <translation>入力チャネル方向の最後のタイルのモード。他のタイルより低い場合、他のタイルは上限まで埋められます。</translation>
    </message>
    <message>
        <source>The most parts in which an activation or a sum runs beside the engine; 1 keeps it whole, and with more it takes all the tiles that there are.</source>
        <translation>活性化や和をエンジンと並行して実行するときの最大分割数。1 は分割せず、それより大きいと既存のタイルをすべて使います。</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the height.</source>
        <translation>プーリングの高さ方向のタイル数。</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the width.</source>
        <translation>プーリングの幅方向のタイル数。</translation>
    </message>
    <message>
        <source>The number of groups in which a grouped convolution runs.</source>
        <translation>グループ畳み込みを実行するときのグループ数。</translation>
    </message>
    <message>
        <source>The number of tiles over the height.</source>
        <translation>高さ方向のタイル数。</translation>
    </message>
    <message>
        <source>The number of tiles over the input channels.</source>
        <translation>入力チャネル方向のタイル数。</translation>
    </message>
    <message>
        <source>The number of tiles over the output channels.</source>
        <translation>出力チャネル方向のタイル数。</translation>
    </message>
    <message>
        <source>The number of tiles over the width.</source>
        <translation>幅方向のタイル数。</translation>
    </message>
    <message>
        <source>The output channels that are made apart, in a mode of their own; 0 for none.</source>
        <translation>専用のモードで別に計算する出力チャネルの数。0 はなし。</translation>
    </message>
    <message>
        <source>They are computed from what the sum has above 1.</source>
        <translation>和のうち 1 を超える部分から計算します。</translation>
    </message>
    <message>
        <source>Turns a fully connected stage with several rows into one 1x1 convolution.</source>
        <translation>複数の行を持つ全結合ステージを 1 つの 1x1 畳み込みにします。</translation>
    </message>
    <message>
        <source>What --optimize takes for one layer, instead of searching; repeatable.</source>
        <translation>--optimize が探索せずに 1 つのレイヤーに使う値 (複数可)。</translation>
    </message>
    <message>
        <source>Whether a dilated convolution runs on the hardware engine: 0 or 1.</source>
        <translation>膨張付き畳み込みをハードウェアエンジンで実行するかどうか: 0 または 1。</translation>
    </message>
    <message>
        <source>Whether each tile&apos;s input is first copied, to be read from CMX: 0 or 1.</source>
        <translation>各タイルの入力を先にコピーして CMX から読むかどうか: 0 または 1。</translation>
    </message>
    <message>
        <source>Widens tensors to the engine&apos;s blocks of channels where that needs no copy.</source>
        <translation>コピーが不要な場合、テンソルをエンジンのチャネルブロックに合わせて広げます。</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>blob を書き出しています</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form LAYER:KNOB=N</source>
        <translation>「{0}」は LAYER:KNOB=N の形式ではありません</translation>
    </message>
    <message>
        <source>a blob cannot leave a loop, so {0} is written out for every turn that it may take</source>
        <translation>blob はループを途中で抜けられないため、{0} を起こりうるすべての反復について展開します</translation>
    </message>
    <message>
        <source>a convolution from {0} to {1} channels of {2}x{3} pixels has no such tiles that fit the engine</source>
        <translation>{2}x{3} ピクセルで {0} チャネルから {1} チャネルへの畳み込みには、エンジンに収まるそのようなタイルがありません</translation>
    </message>
    <message>
        <source>a descriptor has more output channels than its mode makes</source>
        <translation>ディスクリプターの出力チャネルが、そのモードで生成できる数を超えています</translation>
    </message>
    <message>
        <source>a group has from 1 to {0} channels</source>
        <translation>1 グループのチャネル数は 1～{0} です</translation>
    </message>
    <message>
        <source>a pooling to {0}x{1} pixels has no such tiles that fit the engine</source>
        <translation>{0}x{1} ピクセルへのプーリングには、エンジンに収まるそのようなタイルがありません</translation>
    </message>
    <message>
        <source>a predicted {0} FPS, against {1} without --optimize; no such blob has met a real device, so try it with compare --on usb</source>
        <translation>予測は {0} FPS です (--optimize なしでは {1})。このような blob は実機で実行されたことがないため、compare --on usb で試してください</translation>
    </message>
    <message>
        <source>a size of its state depends on the data, and it may take more than {0} turns</source>
        <translation>状態のサイズがデータに依存し、反復が {0} 回を超える可能性があります</translation>
    </message>
    <message>
        <source>a size of {0} depends on the data, so it gets room for the largest, and its true shape is computed beside it</source>
        <translation>{0} のサイズはデータに依存するため、最大サイズの領域を確保し、実際の形状を併せて計算します</translation>
    </message>
    <message>
        <source>a size that depends on the data cannot be followed through {0}</source>
        <translation>データに依存するサイズを {0} の先まで追跡できません</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while it holds the shape of other data</source>
        <translation>データ {0} は他のデータの形状を保持している間は削除できません</translation>
    </message>
    <message>
        <source>each part of {0} lies in one of its tiles, and is read from there</source>
        <translation>{0} の各部分はいずれかのタイル内にあり、そこから読み取られます</translation>
    </message>
    <message>
        <source>in groups of {0} its channels take a predicted {1} µs, and in Intel&apos;s groups and tiles {2} µs</source>
        <translation>チャネルを {0} 個ずつのグループにすると予測で {1} µs、Intel のグループとタイルでは {2} µs かかります</translation>
    </message>
    <message>
        <source>in {0}x{1} tiles it takes a predicted {2} µs instead of {3} µs</source>
        <translation>{0}x{1} 個のタイルでは、予測時間が {3} µs から {2} µs になります</translation>
    </message>
    <message>
        <source>it cannot run in bands of rows</source>
        <translation>行のバンドに分けて実行できません</translation>
    </message>
    <message>
        <source>it cannot run on so many of the engine&apos;s tiles</source>
        <translation>その数のエンジンのタイルでは実行できません</translation>
    </message>
    <message>
        <source>it does not divide the layer&apos;s {0} groups</source>
        <translation>レイヤーのグループ数 {0} を割り切れません</translation>
    </message>
    <message>
        <source>it has no stack of so many bands that fits the hardware engine</source>
        <translation>その数のバンドを積み重ねてハードウェアエンジンに収める方法がありません</translation>
    </message>
    <message>
        <source>it has the largest size that the blob&apos;s stages can give it</source>
        <translation>blob のステージが与えうる最大のサイズになります</translation>
    </message>
    <message>
        <source>it must be 0 or 1</source>
        <translation>0 か 1 でなければなりません</translation>
    </message>
    <message>
        <source>it saves more time in CMX than any other tensor would in its place</source>
        <translation>その領域を使える他のどれよりも、CMX に置いたときの短縮時間が大きくなります</translation>
    </message>
    <message>
        <source>it takes no turn, and so its result has no elements</source>
        <translation>1 回も反復しないため、結果に要素がありません</translation>
    </message>
    <message>
        <source>its channels do not come in whole blocks</source>
        <translation>チャネル数がブロック単位で割り切れません</translation>
    </message>
    <message>
        <source>its condition depends on the data, so both branches must fit the inputs&apos; shapes: {0}</source>
        <translation>条件がデータに依存するため、両方の分岐が入力の形状に合う必要があります: {0}</translation>
    </message>
    <message>
        <source>its dims lie in memory that a stage writes</source>
        <translation>次元は、ステージが書き込むメモリにあります</translation>
    </message>
    <message>
        <source>its input is not a square matrix</source>
        <translation>入力が正方行列ではありません</translation>
    </message>
    <message>
        <source>its kernel is larger than {0}, or its stride than {1}</source>
        <translation>カーネルが {0} より大きいか、ストライドが {1} より大きくなっています</translation>
    </message>
    <message>
        <source>its kernel meets only one row in {0}, so those rows are convolved by themselves, without the zeros between them</source>
        <translation>カーネルは {0} 行に 1 行しか使わないため、間のゼロを除いてそれらの行だけを畳み込みます</translation>
    </message>
    <message>
        <source>its size depends on the data, so it can be simulated only from the pass initial on</source>
        <translation>サイズがデータに依存するため、シミュレートできるのはパス initial 以降だけです</translation>
    </message>
    <message>
        <source>its turns give parts of different sizes</source>
        <translation>反復ごとに得られる部分のサイズが異なります</translation>
    </message>
    <message>
        <source>its {0} output channels have no such parts that fit the engine</source>
        <translation>{0} 個の出力チャネルをそのように分けてエンジンに収めることはできません</translation>
    </message>
    <message>
        <source>mode {0}, with {1}x{2} tiles of the plane, {3} of the input channels and {4} of the output channels</source>
        <translation>モード {0}、タイル数は平面 {1}x{2}、入力チャネル {3}、出力チャネル {4}</translation>
    </message>
    <message>
        <source>no constant bounds the number of its turns</source>
        <translation>反復回数の上限となる定数がありません</translation>
    </message>
    <message>
        <source>no layer is left between {0} and {1}</source>
        <translation>{0} と {1} の間にレイヤーが残っていません</translation>
    </message>
    <message>
        <source>no stage writes the shape of {0}</source>
        <translation>{0} の形状を書き込むステージがありません</translation>
    </message>
    <message>
        <source>no tiles of it fit the hardware engine</source>
        <translation>ハードウェアエンジンに収まるタイルがありません</translation>
    </message>
    <message>
        <source>none of Intel&apos;s blobs has the form &quot;{0}&quot;</source>
        <translation>形式「{0}」は Intel のどの blob にもありません</translation>
    </message>
    <message>
        <source>nothing lies between {0} and {1}, so one convolution does both</source>
        <translation>{0} と {1} の間に何もないため、1 つの畳み込みで両方を行います</translation>
    </message>
    <message>
        <source>one 1x1 convolution takes all {1} rows of {0}, and loads the weights once</source>
        <translation>1 つの 1x1 畳み込みが {0} の {1} 行すべてを処理し、重みの読み込みは 1 回で済みます</translation>
    </message>
    <message>
        <source>one stage applies the factors and terms of {0} and {1}</source>
        <translation>1 つのステージで {0} と {1} の係数と項を適用します</translation>
    </message>
    <message>
        <source>one stage applies the limits of {0} and {1}</source>
        <translation>1 つのステージで {0} と {1} の上下限を適用します</translation>
    </message>
    <message>
        <source>one transposition leads from {0} to {1}</source>
        <translation>1 回の転置で {0} から {1} が得られます</translation>
    </message>
    <message>
        <source>over output channels into {0}</source>
        <translation>出力チャネル方向に {0} 分割</translation>
    </message>
    <message>
        <source>so many bands do not fit the hardware engine</source>
        <translation>その数のバンドはハードウェアエンジンに収まりません</translation>
    </message>
    <message>
        <source>some stages are part of a cycle, so they have no order</source>
        <translation>一部のステージが循環しているため、順序を決められません</translation>
    </message>
    <message>
        <source>stage {0} cannot pass the shape of {1} on to {2}</source>
        <translation>ステージ {0} は {1} の形状を {2} に引き継げません</translation>
    </message>
    <message>
        <source>stage {0} cannot take {1} in place of {2}, whose true shape is another</source>
        <translation>実際の形状が異なるため、ステージ {0} は {2} の代わりに {1} を受け取れません</translation>
    </message>
    <message>
        <source>stage {0} of layer {1} leaves what Intel&apos;s compiler emits: {2}</source>
        <translation>レイヤー {1} のステージ {0} は、Intel のコンパイラーが出力する範囲を外れています: {2}</translation>
    </message>
    <message>
        <source>stage {0} reads {1} before its shape is written</source>
        <translation>ステージ {0} は、形状が書き込まれる前に {1} を読み取ります</translation>
    </message>
    <message>
        <source>stage {0} would need {1} KiB of CMX for its tensors, where there is room for {2} KiB</source>
        <translation>ステージ {0} のテンソルには {1} KiB の CMX が必要ですが、空きは {2} KiB です</translation>
    </message>
    <message>
        <source>such a group does not fit the hardware engine</source>
        <translation>そのようなグループはハードウェアエンジンに収まりません</translation>
    </message>
    <message>
        <source>that does not divide its height of {0}</source>
        <translation>その値では高さ {0} を割り切れません</translation>
    </message>
    <message>
        <source>the chosen tiles would not fit</source>
        <translation>選択したタイルが収まらなくなります</translation>
    </message>
    <message>
        <source>the convolutions before {0} apply {1} at no cost</source>
        <translation>{0} の前の畳み込みが、コストなしで {1} を適用します</translation>
    </message>
    <message numerus="yes">
        <source>the device computes in FP16 alone, so {0} SHAVE stages imitate the int8 of this quantised network, which takes a predicted {1} ms of {2} ms</source>
        <extracomment>{0} is the count. Singular: &quot;the device computes in FP16 alone, so {0} SHAVE stage imitates the int8 of this quantised network, which takes a predicted {1} ms of {2} ms&quot;</extracomment>
        <translation>
            <numerusform>デバイスは FP16 でしか計算しないため、この量子化ネットワークの int8 を {0} 個の SHAVE ステージが模倣し、予測で {2} ms のうち {1} ms かかります</numerusform>
        </translation>
    </message>
    <message>
        <source>the device reads the sizes in {0} innermost first</source>
        <translation>デバイスは {0} のサイズを最も内側から順に読み取ります</translation>
    </message>
    <message>
        <source>the engine&apos;s modes are 0 to {0}</source>
        <translation>エンジンのモードは 0～{0} です</translation>
    </message>
    <message>
        <source>the factors of {0} pass through {1} into the weights after it</source>
        <translation>{0} の係数を、{1} を越えてその後の重みに取り込みます</translation>
    </message>
    <message>
        <source>the first tile of {0} needs only the upper rows of {1}, and so can run while the last ones are written</source>
        <translation>{0} の最初のタイルは {1} の上側の行しか必要としないため、最後の行の書き込み中に実行できます</translation>
    </message>
    <message>
        <source>the groups of {0} are too small for the hardware engine, so {1} of them become one, whose other weights are zero</source>
        <translation>{0} のグループはハードウェアエンジンには小さすぎるため、{1} 個を 1 つにまとめ、残りの重みをゼロにします</translation>
    </message>
    <message>
        <source>the hardware engine averages squares of {1}x{1} first, which leaves {0} less to do</source>
        <translation>ハードウェアエンジンが先に {1}x{1} の正方形ごとに平均するため、{0} の処理が減ります</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, where {0} has no place</source>
        <translation>ハードウェアエンジンは CMX に書き込みますが、そこに {0} の場所がありません</translation>
    </message>
    <message>
        <source>the largest values of {0} are the logarithm of a sum near 1, which FP16 rounds</source>
        <translation>{0} の最大の値は 1 に近い和の対数で、その和は FP16 で丸められます</translation>
    </message>
    <message>
        <source>the layer before it was given no bands to join</source>
        <translation>前のレイヤーに、つなげる先のバンドが指定されていません</translation>
    </message>
    <message>
        <source>the layer {0} cannot have {1}={2}: {3}</source>
        <translation>レイヤー {0} に {1}={2} は指定できません: {3}</translation>
    </message>
    <message>
        <source>the layers from {0} to {1} run in {2} bands of rows, which stay in CMX: they take a predicted {3} µs instead of {4} µs</source>
        <translation>{0} から {1} までのレイヤーを、CMX に残る {2} 個の行バンドで実行します。予測時間は {4} µs から {3} µs になります</translation>
    </message>
    <message>
        <source>the length of a sequence depends on the data</source>
        <translation>シーケンスの長さがデータに依存します</translation>
    </message>
    <message>
        <source>its chain can have at most {0} bands</source>
        <translation>このチェーンのバンド数は最大 {0} です</translation>
    </message>
    <message>
        <source>the network compiles only with --optimize, so there is no plain blob to compare it with</source>
        <translation>このネットワークは --optimize ありでしかコンパイルできないため、比較する最適化なしの blob がありません</translation>
    </message>
    <message>
        <source>the network would not fit the device&apos;s memory</source>
        <translation>ネットワークがデバイスのメモリに収まらなくなります</translation>
    </message>
    <message>
        <source>the number of its turns depends on the data, and no constant of at most {0} bounds it</source>
        <translation>反復回数がデータに依存し、その上限となる {0} 以下の定数がありません</translation>
    </message>
    <message>
        <source>the output {0} gets no second one with its true shape, because another output has the same</source>
        <translation>別の出力が同じ形状を持つため、出力 {0} には実際の形状を示す 2 つ目の出力が付きません</translation>
    </message>
    <message>
        <source>the predicted throughput would fall from {0} to {1} FPS</source>
        <translation>予測スループットが {0} FPS から {1} FPS に下がります</translation>
    </message>
    <message>
        <source>the shape of its result depends on the data in more than its first axis</source>
        <translation>結果の形状が、最初の軸以外でもデータに依存します</translation>
    </message>
    <message>
        <source>the shape of {0} follows from those of its inputs</source>
        <translation>{0} の形状は入力の形状から決まります</translation>
    </message>
    <message>
        <source>the shape of {0} is computed already</source>
        <translation>{0} の形状はすでに計算されています</translation>
    </message>
    <message>
        <source>the sizes of {0} are fixed, although it follows some that are not</source>
        <translation>{0} は可変のサイズの後に続きますが、そのサイズは固定です</translation>
    </message>
    <message>
        <source>the stages before {0} apply its factors and terms at no cost</source>
        <translation>{0} の前のステージが、その係数と項をコストなしで適用します</translation>
    </message>
    <message>
        <source>the sum of the powers in {0} is taken so that FP16 keeps its logarithm</source>
        <translation>{0} のべき乗の和を、その対数が FP16 で保たれるように計算します</translation>
    </message>
    <message>
        <source>the value must be 0 or 1</source>
        <translation>値は 0 か 1 でなければなりません</translation>
    </message>
    <message>
        <source>the weights after {0} apply its factors and terms at no cost</source>
        <translation>{0} の後の重みが、その係数と項をコストなしで適用します</translation>
    </message>
    <message>
        <source>the weights of {0} are computed, so it becomes a product of matrices</source>
        <translation>{0} の重みは計算で求められるため、行列積になります</translation>
    </message>
    <message>
        <source>these optimisations are left out: {0}. With them, {1}</source>
        <translation>次の最適化は省かれます: {0}。適用すると、{1}</translation>
    </message>
    <message>
        <source>these tiles were chosen for their predicted time</source>
        <translation>これらのタイルは予測時間に基づいて選ばれました</translation>
    </message>
    <message>
        <source>with a mode of their own for its last {0} output channels, the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>最後の {0} 個の出力チャネルに専用のモードを使うと、レイヤーの予測時間は {2} µs から {1} µs になります</translation>
    </message>
    <message>
        <source>with its matrices exchanged, {0} gives the transposed product that is wanted</source>
        <translation>行列を入れ替えると、{0} は必要な転置された積を出力します</translation>
    </message>
    <message>
        <source>with zeros in the gaps of its kernel the engine can run it, in a predicted {0} µs, where the SHAVEs take {1} µs</source>
        <translation>重みの間にゼロを入れるとエンジンで実行でき、予測時間は SHAVE の {1} µs に対して {0} µs です</translation>
    </message>
    <message>
        <source>with {0} bands of rows seen as channels, the engine ends fewer pixels: the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>{0} 個の行バンドをチャネルとして扱うと、エンジンが仕上げるピクセルが減ります。レイヤーの予測時間は {2} µs から {1} µs になります</translation>
    </message>
    <message>
        <source>with {0} bands of rows stacked as channels, the engine ends fewer pixels: with the copies the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>{0} 個の行バンドをチャネルとして積み重ねると、エンジンが仕上げるピクセルが減ります。コピーを含めたレイヤーの予測時間は {2} µs から {1} µs になります</translation>
    </message>
    <message>
        <source>without the rounding, {0} only limits its values to the range from {1} to {2}</source>
        <translation>丸めがなければ、{0} は値を {1}～{2} に制限するだけです</translation>
    </message>
    <message>
        <source>{0} and its neighbours take one turn for each item that was found</source>
        <translation>{0} とその隣接レイヤーは、見つかった項目ごとに 1 回反復します</translation>
    </message>
    <message>
        <source>{0} and the stages before it only give the negative values of {1} another slope</source>
        <translation>{0} とその前のステージは、{1} の負の値の傾きを変えるだけです</translation>
    </message>
    <message>
        <source>{0} and {1} read the same tensor, and the hardware engine has room for the channels of both</source>
        <translation>{0} と {1} は同じテンソルを読み、ハードウェアエンジンには両方のチャネルが収まります</translation>
    </message>
    <message>
        <source>{0} averages the input of {1}, which then has fewer pixels to work on</source>
        <translation>{0} が {1} の入力を平均するため、後者が処理するピクセルが減ります</translation>
    </message>
    <message>
        <source>{0} begins with all of {1}, which can lie inside it and needs no copies</source>
        <translation>{0} は {1} の全体で始まるため、後者をその中に置けばコピーは不要です</translation>
    </message>
    <message>
        <source>{0} centres its values and divides them by their length, which needs no correction</source>
        <translation>{0} は値を中心化してそのノルムで割るため、修正は不要です</translation>
    </message>
    <message>
        <source>{0} computes the channels of {1} too, and writes all of {2}</source>
        <translation>{0} は {1} のチャネルも計算し、{2} の全体を書き込みます</translation>
    </message>
    <message>
        <source>{0} computes the same as {1}</source>
        <translation>{0} は {1} と同じものを計算します</translation>
    </message>
    <message>
        <source>{0} does the same before the transposition, which then meets the next one</source>
        <translation>{0} は同じ処理を転置の前で行い、その転置は次の転置と隣り合います</translation>
    </message>
    <message>
        <source>{0} does the work of {1} too</source>
        <translation>{0} が {1} の処理も行います</translation>
    </message>
    <message>
        <source>{0} gets wrong sizes, or its elements wrong places, where a size depends on the data</source>
        <translation>サイズがデータに依存する箇所で、{0} のサイズまたは要素の位置が誤ったものになります</translation>
    </message>
    <message>
        <source>{0} gives only the rows that it finds, as it would from opset 5 on</source>
        <translation>{0} は opset 5 以降と同様に、見つかった行だけを出力します</translation>
    </message>
    <message>
        <source>{0} has the same values as {1}</source>
        <translation>{0} の値は {1} と同じです</translation>
    </message>
    <message>
        <source>{0} has the true shape of {1}</source>
        <translation>{0} は {1} の実際の形状を持ちます</translation>
    </message>
    <message>
        <source>{0} has the weights of {1} too, and so gives the sum {2}</source>
        <translation>{0} は {1} の重みも持つため、和 {2} を出力します</translation>
    </message>
    <message>
        <source>{0} is not the number of a category</source>
        <translation>{0} はカテゴリーの番号ではありません</translation>
    </message>
    <message>
        <source>{0} is taken apart into its fixed and its open sizes</source>
        <translation>{0} を固定のサイズと未確定のサイズに分けます</translation>
    </message>
    <message>
        <source>{0} is widened before it is cut, which takes no copy</source>
        <translation>{0} を分割の前に広げるため、コピーは不要です</translation>
    </message>
    <message>
        <source>{0} is written before its shape</source>
        <translation>{0} がその形状より先に書き込まれます</translation>
    </message>
    <message>
        <source>{0} is written inside a border of zeros, so that no stage has to pad it</source>
        <translation>{0} をゼロの縁の内側に書き込むため、パディングするステージは不要です</translation>
    </message>
    <message>
        <source>{0} measures and rounds its input only to imitate integers</source>
        <translation>{0} が入力を測って丸めるのは、整数を模倣するためだけです</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so each class gets a scale of its own</source>
        <translation>{0} はボックスをクラスごとにずらしますが、FP16 では精度が失われるため、クラスごとに専用のスケールを与えます</translation>
    </message>
    <message>
        <source>{0} multiplies its inputs itself, and does not need {1}</source>
        <translation>{0} は自身で入力に係数を掛けるため、{1} は不要です</translation>
    </message>
    <message>
        <source>{0} rounds only to imitate integers, so its limits are all that is kept</source>
        <translation>{0} の丸めは整数を模倣するためだけのものなので、上下限だけを残します</translation>
    </message>
    <message>
        <source>{0} runs on each of {1} tiles while the engine makes the next, and so adds a predicted {2} µs instead of {3} µs</source>
        <translation>{0} はエンジンが次のタイルを計算している間に {1} 個のタイルのそれぞれで実行されるため、増える時間は予測で {3} µs から {2} µs になります</translation>
    </message>
    <message>
        <source>{0} should hold the shape of {1}, but is not one S32 number for each of its dimensions</source>
        <translation>{0} は {1} の形状を保持するはずですが、次元ごとに 1 つの S32 の数になっていません</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage&quot;</extracomment>
        <translation>
            <numerusform>{0} ステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} takes one of the numbers that {1} joined</source>
        <translation>{0} は {1} が連結した数のうちの 1 つを取り出します</translation>
    </message>
    <message>
        <source>{0} takes one turn for each item that was found</source>
        <translation>{0} は見つかった項目ごとに 1 回反復します</translation>
    </message>
    <message>
        <source>{0} takes {1} with weights of one, and so gives the sum {2}</source>
        <translation>{0} は {1} を重み 1 で取り込むため、和 {2} を出力します</translation>
    </message>
    <message numerus="yes">
        <source>{0} tiles</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tile&quot;</extracomment>
        <translation>
            <numerusform>{0} タイル</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} transposes its second matrix itself</source>
        <translation>{0} は 2 つ目の行列を自身で転置します</translation>
    </message>
    <message>
        <source>{0} writes straight into the first channels of {1}</source>
        <translation>{0} は {1} の先頭のチャネルへ直接書き込みます</translation>
    </message>
    <message>
        <source>{0}, and the last input channels in mode {1}</source>
        <translation>{0}、最後の入力チャネルはモード {1}</translation>
    </message>
    <message>
        <source>{0}, from a copy of the input</source>
        <translation>{0}、入力のコピーを使用</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs, against {3} µs for Intel&apos;s choice, {2}</source>
        <translation>予測時間は {1} µs です ({0})。Intel の選択 ({2}) では {3} µs です</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs; Intel&apos;s compiler finds no tiles, and the SHAVEs take {2} µs</source>
        <translation>予測時間は {1} µs です ({0})。Intel のコンパイラーはタイルを見つけられず、SHAVE では {2} µs かかります</translation>
    </message>
    <message>
        <source>{1} has the elements of {0} in their order</source>
        <translation>{1} は {0} の要素を同じ順序で持ちます</translation>
    </message>
    <message numerus="yes">
        <source>≈{1} saved in {0} layers</source>
        <extracomment>{0} is the count. Singular: &quot;≈{1} saved in {0} layer&quot;</extracomment>
        <translation>
            <numerusform>{0} レイヤーで ≈{1} 短縮</numerusform>
        </translation>
    </message>
    <message>
        <source>Activates the earlier channels of a growing concatenation while the engine makes the newest.</source>
        <translation>エンジンが最新のチャネルを計算している間に、伸びていく連結の既存のチャネルに活性化を適用します。</translation>
    </message>
    <message>
        <source>FP16 would lower the overlap that {0} allows, so it is rounded up</source>
        <translation>FP16 では {0} が許容する重なりが小さくなるため、切り上げます</translation>
    </message>
    <message>
        <source>Folds the rows of padded convolutions with few channels, and computes the rows at the seams again.</source>
        <translation>チャネルの少ないパディング付き畳み込みの行を折りたたみ、継ぎ目の行を計算し直します。</translation>
    </message>
    <message>
        <source>Lets a concatenation take a tensor whole, instead of copies of all its parts.</source>
        <translation>連結が、テンソルの各部分のコピーではなく、テンソル全体をそのまま受け取るようにします。</translation>
    </message>
    <message>
        <source>Scale and round it in the network, or leave out -op U8.</source>
        <translation>ネットワーク内でスケールして丸めるか、-op U8 を外してください。</translation>
    </message>
    <message>
        <source>its first {0} channels are ready while the engine makes the others, so that it adds a predicted {1} µs instead of {2} µs</source>
        <translation>エンジンが残りを計算している間に最初の {0} チャネルが用意できるため、増える時間は予測で {2} µs から {1} µs になります</translation>
    </message>
    <message>
        <source>the output {0} is to be U8, but its values are not whole numbers from 0 to 255</source>
        <translation>出力 {0} は U8 に指定されていますが、値が 0～255 の整数ではありません</translation>
    </message>
    <message>
        <source>{0} joins the parts of {1} as they were, and so reads the whole of it</source>
        <translation>{0} は {1} の各部分を元どおりに連結するため、その全体をそのまま受け取ります</translation>
    </message>
    <message>
        <source>--drop-quantization keeps the limits and leaves out the rounding, so the results change a little. Or export the network as it was before quantisation.</source>
        <translation>--drop-quantization は上下限を残して丸めを省くため、結果が少し変わります。または、量子化する前のネットワークをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Compare it on an input of your own.</source>
        <translation>お手持ちの入力で比較してください。</translation>
    </message>
    <message numerus="yes">
        <source>DDR is fullest at stage {2}, where {0} tensors take {1} KiB; the largest: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;DDR is fullest at stage {2}, where {0} tensor takes {1} KiB: {3}&quot;</extracomment>
        <translation>
            <numerusform>DDR の使用量はステージ {2} で最大になり、{0} 個のテンソルが {1} KiB を占めます。大きいもの: {3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the network smaller values, and have its first layers make up for that.</source>
        <translation>ネットワークにより小さい値を与え、最初のレイヤーでその分を補ってください。</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>グラフを配置しています</translation>
    </message>
    <message>
        <source>Leave out the rounding to integers</source>
        <translation>整数への丸めを省く</translation>
    </message>
    <message>
        <source>Packing the archive</source>
        <translation>アーカイブを圧縮しています</translation>
    </message>
    <message>
        <source>Writing {0}</source>
        <translation>{0} を書き込んでいます</translation>
    </message>
    <message>
        <source>Wrote {0} with its weights, and its inputs as {1}.</source>
        <translation>{0} をその重みとともに書き込み、入力を {1} に書き込みました。</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, {0}</source>
        <translation>Intel のコンパイラーと同様に、{0}</translation>
    </message>
    <message>
        <source>it fits the hardware engine as it is</source>
        <translation>そのままでハードウェアエンジンに収まります</translation>
    </message>
    <message>
        <source>its padding or its tiles leave an odd size, which the hardware engine cannot pool with an even window</source>
        <translation>パディングまたはタイルによってサイズが奇数になり、ハードウェアエンジンは偶数のウィンドウでプーリングできません</translation>
    </message>
    <message>
        <source>nothing was compared, since the reference gives no finite value</source>
        <translation>リファレンスが有限の値を返さないため、何も比較されませんでした</translation>
    </message>
    <message>
        <source>the attributes are too long</source>
        <translation>属性が長すぎます</translation>
    </message>
    <message>
        <source>the blob could not be checked, because the network gives NaN on every made-up input</source>
        <translation>どの合成入力でもネットワークが NaN を返すため、blob を検査できませんでした</translation>
    </message>
    <message>
        <source>the input {0} chooses its branch, and a blob runs both, but {1} does not fit the inputs&apos; shapes. Give {0} its value in the file, as an initializer of that name, or export the network for one value. The misfit: {2}</source>
        <translation>入力 {0} が分岐を選び、blob は両方を実行しますが、{1} は入力の形状に合いません。同じ名前の initializer としてファイル内で {0} に値を与えるか、1 つの値についてネットワークをエクスポートしてください。合わない点: {2}</translation>
    </message>
    <message>
        <source>the input {0} itself reaches {1}, past FP16&apos;s limit of 65504</source>
        <translation>入力 {0} 自体が {1} に達し、FP16 の上限 65504 を超えています</translation>
    </message>
    <message>
        <source>the layers that end in {0} are taken for one that computes something else</source>
        <translation>{0} で終わるレイヤー群が、別の計算をする 1 つのレイヤーと見なされます</translation>
    </message>
    <message>
        <source>the products before {0} could leave FP16&apos;s range, so they carry exponents of their own</source>
        <translation>{0} の前の積は FP16 の範囲を超えるおそれがあるため、独自の指数を持たせます</translation>
    </message>
    <message>
        <source>the sums of {0} would overflow, so its operands are scaled first</source>
        <translation>{0} の和はオーバーフローするため、先にオペランドをスケールします</translation>
    </message>
    <message>
        <source>{0} is padded or cut to an odd size, on which an even window does not work on the hardware engine</source>
        <translation>{0} は奇数のサイズにパディングまたは分割され、ハードウェアエンジンでは偶数のウィンドウが動作しません</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so {1} subtracts the classes on their own</source>
        <translation>{0} はボックスをクラスごとに引き離しますが、FP16 では精度が失われるため、{1} はクラスを別に減算します</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::AnswerPicture</name>
    <message>
        <source>What each source makes of the picture</source>
        <translation>各ソースによる画像の認識結果</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Beside</name>
    <message>
        <source>Comparing the two compilations</source>
        <translation>2 つのコンパイルを比較しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BesidePanel</name>
    <message>
        <source>Summary of the difference</source>
        <translation>差分の概要</translation>
    </message>
    <message>
        <source>Stages that differ</source>
        <translation>異なるステージ</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>別のオプション…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>別のファイル…</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Put a second compilation beside this one, to see where the two part:</source>
        <translation>2 つ目のコンパイルを横に並べると、どこで分かれるかを確認できます:</translation>
    </message>
    <message>
        <source>The same model with other options…</source>
        <translation>同じモデルを別のオプションで…</translation>
    </message>
    <message>
        <source>Another version of the model, or a blob…</source>
        <translation>モデルの別のバージョン、または blob…</translation>
    </message>
    <message>
        <source>A folder of Intel&apos;s dumps…</source>
        <translation>Intel のダンプのフォルダー…</translation>
    </message>
    <message>
        <source>This compilation as it is now, while I change it</source>
        <translation>現在のコンパイルを残し、変更しながら比べる</translation>
    </message>
    <message>
        <source>Show where they part</source>
        <translation>分かれる箇所を表示</translation>
    </message>
    <message>
        <source>The summary follows once both have run all their passes.</source>
        <translation>両方がすべてのパスを実行し終えると概要を表示します。</translation>
    </message>
    <message>
        <source>Stages that differ after %1: %L2 of %L3</source>
        <translation>%1 の後で異なるステージ: %L2 / %L3</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Breadcrumb</name>
    <message>
        <source>Way to the selection</source>
        <translation>選択項目までの経路</translation>
    </message>
    <message>
        <source>Whole network</source>
        <translation>ネットワーク全体</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>New breakpoint</source>
        <translation>新しいブレークポイント</translation>
    </message>
    <message>
        <source>Add a search, such as type:Copy</source>
        <translation>検索条件を追加 (例: type:Copy)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Run to the next (F4)</source>
        <translation>次まで実行 (F4)</translation>
    </message>
    <message>
        <source>Open a model to stop its passes where they change a layer.</source>
        <translation>モデルを開くと、レイヤーが変更されるところでパスを止められます。</translation>
    </message>
    <message>
        <source>Whether it is on</source>
        <translation>有効かどうか</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 が変わる</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>%1 が現れる</translation>
    </message>
    <message>
        <source>Add a search to stop where such a stage appears, or select a layer and press Ctrl+F9 to stop where a pass changes it.</source>
        <translation>検索条件を追加すると、該当するステージが現れたところで止まります。レイヤーを選択して Ctrl+F9 を押すと、パスがそれを変更したところで止まります。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Pass to compare with</source>
        <translation>比較するパス</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>the pass before</source>
        <translation>直前のパス</translation>
    </message>
    <message>
        <source>Open a model to see what each pass changes, and why.</source>
        <translation>モデルを開くと、各パスの変更内容とその理由を確認できます。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>旧 → 新</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>テキストとしてコピー</translation>
    </message>
    <message>
        <source>The pass %1 has not run. Choose an earlier one.</source>
        <translation>パス %1 は未実行です。それより前のパスを選んでください。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Every stage and tensor</source>
        <translation>すべてのステージとテンソル</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did. F7 and F8 go to the nearest pass that did something.</source>
        <translation>変更がないか、アドレスだけが変わりました。F7 と F8 で、変更のあった最寄りのパスへ移動します。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1、ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Listing the changes…</source>
        <translation>変更の一覧を作成しています…</translation>
    </message>
    <message>
        <source>The changes were not listed. Step to another pass and back to list them.</source>
        <translation>変更の一覧は作成されませんでした。別のパスに移動してから戻ると作成されます。</translation>
    </message>
    <message>
        <source>Listing the changes</source>
        <translation>変更の一覧を作成しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Chart</name>
    <message>
        <source>The wheel zooms; with Ctrl, vertically. A double click shows everything.</source>
        <translation>ホイールでズームします。Ctrl を押しながらだと縦方向です。ダブルクリックで全体を表示します。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChoicesDialog</name>
    <message>
        <source>Choices for %1</source>
        <translation>%1 の選択</translation>
    </message>
    <message>
        <source>A checked value is taken as it is. The others are searched for.</source>
        <translation>チェックした値はそのまま使われます。それ以外は探索されます。</translation>
    </message>
    <message>
        <source>No optimisation has set these for the layer, and they may not apply to it.</source>
        <translation>これらはどの最適化もこのレイヤーに設定しておらず、適用されない可能性があります。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CompareFilesButton</name>
    <message>
        <source>With</source>
        <translation>併用</translation>
    </message>
    <message>
        <source>Compare with tensors from another framework or from a camera, and name the classes.</source>
        <translation>別のフレームワークやカメラのテンソルと比較したり、クラスに名前を付けたりします。</translation>
    </message>
    <message>
        <source>Tensors (*.npz);;All files (*)</source>
        <translation>テンソル (*.npz);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Expected tensors, as the reference…</source>
        <translation>期待テンソル (リファレンスとして)…</translation>
    </message>
    <message>
        <source>Outputs observed on a device…</source>
        <translation>デバイスでの実測出力…</translation>
    </message>
    <message>
        <source>Labels of the classes…</source>
        <translation>クラスのラベル…</translation>
    </message>
    <message>
        <source>Text (*.txt *.names *.labels);;All files (*)</source>
        <translation>テキスト (*.txt *.names *.labels);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Ground truth in a COCO file…</source>
        <translation>COCO ファイルの正解データ…</translation>
    </message>
    <message>
        <source>COCO annotations (*.json);;All files (*)</source>
        <translation>COCO アノテーション (*.json);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ComparePanel</name>
    <message>
        <source>Finite values from %1 to %2</source>
        <translation>有限値は %1 から %2 まで</translation>
    </message>
    <message>
        <source>Its inputs are wrong already.</source>
        <translation>入力がすでに誤っています。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Accumulate in FP16</source>
        <translation>FP16 で累積</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Tolerance </source>
        <translation>許容誤差 </translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>スティックで比較</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>入力…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較しています…</translation>
    </message>
    <message>
        <source>Press Compare to see how far each stage&apos;s FP16 output is from the FP32 reference.</source>
        <translation>「比較」を押すと、各ステージの FP16 出力が FP32 リファレンスからどれだけ離れているかを確認できます。</translation>
    </message>
    <message>
        <source>✖ Differs: %1 in %2</source>
        <translation>✖ 不一致: %2 で%1</translation>
    </message>
    <message>
        <source>Pass to blame</source>
        <translation>原因のパス</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Outputs against the reference</source>
        <translation>出力とリファレンスの比較</translation>
    </message>
    <message>
        <source>simulator %1</source>
        <translation>シミュレーター %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>The largest magnitude. FP16 ends at 65504.</source>
        <translation>絶対値の最大。FP16 の上限は 65504 です。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1
Source layer: %2</source>
        <translation>%1
ソースレイヤー: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Simulator
error</source>
        <translation>シミュ
誤差</translation>
    </message>
    <message>
        <source>The relative L2 error of the simulator against the reference.</source>
        <translation>リファレンスに対するシミュレーターの相対 L2 誤差。</translation>
    </message>
    <message>
        <source>Own
error</source>
        <translation>単独
誤差</translation>
    </message>
    <message>
        <source>The simulator&apos;s error when this stage alone is given the reference&apos;s inputs.</source>
        <translation>このステージだけにリファレンスの入力を与えたときのシミュレーターの誤差。</translation>
    </message>
    <message>
        <source>Reference
peak</source>
        <translation>基準
ピーク</translation>
    </message>
    <message>
        <source>Simulator
peak</source>
        <translation>シミュ
ピーク</translation>
    </message>
    <message>
        <source>%1
peak</source>
        <translation>%1
ピーク</translation>
    </message>
    <message>
        <source>%1
error</source>
        <translation>%1
誤差</translation>
    </message>
    <message>
        <source>The relative L2 error against the simulator.</source>
        <translation>シミュレーターに対する相対 L2 誤差。</translation>
    </message>
    <message>
        <source>%1
time</source>
        <translation>%1
時間</translation>
    </message>
    <message>
        <source>Worst input</source>
        <translation>最悪の入力</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>What the comparison shows</source>
        <translation>比較の表示内容</translation>
    </message>
    <message>
        <source>Show the remedy</source>
        <translation>対処を表示</translation>
    </message>
    <message>
        <source>The simulator also rounds every partial sum on the SHAVEs.</source>
        <translation>シミュレーターは SHAVE 上の部分和もすべて丸めます。</translation>
    </message>
    <message>
        <source>This is stale: the input or the settings have changed.</source>
        <translation>この結果は古くなっています。入力か設定が変わりました。</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>以前は %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Comparer</name>
    <message>
        <source>The network does not compile, so there is nothing to compare. %1</source>
        <translation>ネットワークをコンパイルできないため、比較するものがありません。%1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較しています</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>桁あふれ</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>下位あふれ</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>ドリフト</translation>
    </message>
    <message>
        <source>compiler fault</source>
        <translation>コンパイラーの不具合</translation>
    </message>
    <message>
        <source>device fault</source>
        <translation>デバイスの障害</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比較はキャンセルされました。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DevicePanel</name>
    <message>
        <source>Sticks</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>State of the stick</source>
        <translation>スティックの状態</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>スティックで比較</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>接続をテスト</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Firmware…</source>
        <translation>ファームウェア…</translation>
    </message>
    <message>
        <source>An installed OpenVINO&apos;s, if there is one</source>
        <translation>インストール済み OpenVINO のもの (あれば)</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Looking for sticks</source>
        <translation>スティックを検索しています</translation>
    </message>
    <message>
        <source>Booting the stick</source>
        <translation>スティックを起動しています</translation>
    </message>
    <message>
        <source>Resetting the stick</source>
        <translation>スティックをリセットしています</translation>
    </message>
    <message>
        <source>Choose Intel&apos;s firmware</source>
        <translation>Intel のファームウェアを選択</translation>
    </message>
    <message>
        <source>Firmware, or a wheel with it (*.mvcmd *.whl);;All files (*)</source>
        <translation>ファームウェア、またはそれを含む wheel (*.mvcmd *.whl);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2 and press Look again, or try the virtual one: stagescope-virtual-stick -- stagescope</source>
        <translation>スティックが見つかりません。Neural Compute Stick 2 を接続して「再検索」を押すか、仮想スティックを試してください: stagescope-virtual-stick -- stagescope</translation>
    </message>
    <message>
        <source>Copy this command</source>
        <translation>このコマンドをコピー</translation>
    </message>
    <message>
        <source>The stick is free. Compare on it, or test the connection, to see how it boots.</source>
        <translation>スティックは空いています。比較または接続テストを行うと、起動の様子を確認できます。</translation>
    </message>
    <message>
        <source>Reported by the %1 %2</source>
        <translation>%1 %2 からの報告</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>使用中のメモリ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>報告なし</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>スロットリング</translation>
    </message>
    <message>
        <source>It is too hot, and runs more slowly.</source>
        <translation>高温のため、速度を落として動作しています。</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ 準備完了</translation>
    </message>
    <message>
        <source>✓ connected</source>
        <translation>✓ 接続済み</translation>
    </message>
    <message>
        <source>▲ in use</source>
        <translation>▲ 使用中</translation>
    </message>
    <message>
        <source>▲ left booted</source>
        <translation>▲ 起動したまま</translation>
    </message>
    <message>
        <source>✖ no permission</source>
        <translation>✖ 権限なし</translation>
    </message>
    <message>
        <source>✖ unreachable</source>
        <translation>✖ 到達不能</translation>
    </message>
    <message>
        <source>● camera</source>
        <translation>● カメラ</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Diagnosis</name>
    <message>
        <source>Looking for findings</source>
        <translation>問題を調べています</translation>
    </message>
    <message>
        <source>Trying remedies</source>
        <translation>対処を試しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DiffChoice</name>
    <message>
        <source>There is no pass %1 to show the difference from.</source>
        <translation>差分の基準となるパス %1 がありません。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Document</name>
    <message>
        <source>Notes that were not saved last time are back. Ctrl+S saves them.</source>
        <translation>前回保存されなかったメモを復元しました。Ctrl+S で保存できます。</translation>
    </message>
    <message>
        <source>%1 has been changed by something else since it was opened. Replace it?</source>
        <translation>%1 は開いた後にほかで変更されています。置き換えますか?</translation>
    </message>
    <message>
        <source>Stagescope project (*.%1)</source>
        <translation>Stagescope プロジェクト (*.%1)</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>プロジェクトを保存しています</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>Save your notes on %1 in a project?</source>
        <translation>%1 についてのメモをプロジェクトに保存しますか?</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか?</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Export the graph…</source>
        <translation>グラフをエクスポート…</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export the table in view…</source>
        <translation>表示中の表をエクスポート…</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>カンマ区切り (*.csv)</translation>
    </message>
    <message>
        <source>Save the blob…</source>
        <translation>blob を保存…</translation>
    </message>
    <message>
        <source>Myriad blob (*.blob)</source>
        <translation>Myriad blob (*.blob)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポートしています</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>blob を書き出しています</translation>
    </message>
    <message>
        <source>Open a folder of dumps…</source>
        <translation>ダンプのフォルダーを開く…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Save the project as…</source>
        <translation>名前を付けてプロジェクトを保存…</translation>
    </message>
    <message>
        <source>Open a model or a project</source>
        <translation>モデルまたはプロジェクトを開く</translation>
    </message>
    <message>
        <source>Open a folder of dumps</source>
        <translation>ダンプのフォルダーを開く</translation>
    </message>
    <message>
        <source>Open the blob&apos;s IR…</source>
        <translation>blob の IR を開く…</translation>
    </message>
    <message>
        <source>Open the network that the blob was compiled from</source>
        <translation>blob のコンパイル元のネットワークを開く</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>A small case that shows it is in %1.</source>
        <translation>これを再現する小さなケースが %1 にあります。</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>blob は書き込まれませんでした。</translation>
    </message>
    <message>
        <source>The comparison found that this blob differs from the reference.</source>
        <translation>比較の結果、この blob はリファレンスと一致しませんでした。</translation>
    </message>
    <message>
        <source>There is no comparison to report on.</source>
        <translation>レポートにする比較がありません。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Superblob (*.superblob)</source>
        <translation>superblob (*.superblob)</translation>
    </message>
    <message>
        <source>NN Archive (*.tar.xz)</source>
        <translation>NN Archive (*.tar.xz)</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FindModelDialog</name>
    <message>
        <source>Find the model</source>
        <translation>モデルを探す</translation>
    </message>
    <message>
        <source>The project&apos;s model is no longer at %1. Where is it now?</source>
        <translation>プロジェクトのモデルが %1 にありません。今はどこにありますか?</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Checking the digest</source>
        <translation>ダイジェストを確認しています</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>このまま開く</translation>
    </message>
    <message>
        <source>The project has no digest to check it against.</source>
        <translation>プロジェクトに照合用のダイジェストがありません。</translation>
    </message>
    <message>
        <source>✓ The digest agrees: this is the same model.</source>
        <translation>✓ ダイジェストが一致しました。同じモデルです。</translation>
    </message>
    <message>
        <source>▲ The network is the same, but its weights differ or are missing.</source>
        <translation>▲ ネットワークは同じですが、重みが異なるか、ありません。</translation>
    </message>
    <message>
        <source>✖ The digest differs: this is another model, or another version of it.</source>
        <translation>✖ ダイジェストが異なります。別のモデルか、別のバージョンです。</translation>
    </message>
    <message>
        <source>Choose it, and its digest is checked against the project&apos;s.</source>
        <translation>選択すると、そのダイジェストをプロジェクトのものと照合します。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FindingsPanel</name>
    <message>
        <source>✖ error</source>
        <translation>✖ エラー</translation>
    </message>
    <message>
        <source>▲ warning</source>
        <translation>▲ 警告</translation>
    </message>
    <message>
        <source>● note</source>
        <translation>● 注記</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Open a model to see what keeps it from compiling, and what makes it wrong or slow.</source>
        <translation>モデルを開くと、コンパイルを妨げる要因や、誤りや遅さの原因を確認できます。</translation>
    </message>
    <message>
        <source>Findings need all passes. Press F5 to run them.</source>
        <translation>指摘にはすべてのパスが必要です。F5 で実行してください。</translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation>問題を調べています…</translation>
    </message>
    <message>
        <source>Nothing to report. Press F6 to check the numbers too.</source>
        <translation>指摘はありません。F6 で数値も確認できます。</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>報告することはありません。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>What it adds to one inference. With ≈ it is predicted.</source>
        <translation>推論 1 回あたりに増える時間です。≈ は予測値を表します。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainPredictor</name>
    <message>
        <source>Compiling the plain blob</source>
        <translation>最適化なしの blob をコンパイルしています</translation>
    </message>
    <message>
        <source>Timing both blobs</source>
        <translation>両方の blob の時間を計測しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainsPanel</name>
    <message>
        <source>Optimise</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Both graphs</source>
        <translation>両方のグラフ</translation>
    </message>
    <message>
        <source>Time on a stick</source>
        <translation>スティックで計測</translation>
    </message>
    <message>
        <source>Time by cause</source>
        <translation>原因別の時間</translation>
    </message>
    <message>
        <source>Gains by layer</source>
        <translation>レイヤー別の効果</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Show the plain graph beside the optimised one.</source>
        <translation>最適化なしのグラフを、最適化したグラフの隣に表示します。</translation>
    </message>
    <message>
        <source>Run both blobs on a stick, and show the times that it measures.</source>
        <translation>両方の blob をスティックで実行し、実測した時間を表示します。</translation>
    </message>
    <message>
        <source>Open a network to see what optimising it would gain.</source>
        <translation>ネットワークを開くと、最適化の効果を確認できます。</translation>
    </message>
    <message>
        <source>Optimising departs from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>最適化は速度のために Intel の方式から離れます。このような blob は実機で実行されたことがありません。</translation>
    </message>
    <message>
        <source>Predicting the gains…</source>
        <translation>効果を予測しています…</translation>
    </message>
    <message>
        <source>Gains need all passes. Press F5 to run them.</source>
        <translation>効果を求めるにはすべてのパスが必要です。F5 で実行してください。</translation>
    </message>
    <message>
        <source>Only a network that has compiled has gains.</source>
        <translation>効果を表示できるのは、コンパイルできたネットワークだけです。</translation>
    </message>
    <message>
        <source>The prediction was cancelled. Ctrl+R starts it again.</source>
        <translation>予測をキャンセルしました。Ctrl+R でやり直せます。</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>予測 FPS</translation>
    </message>
    <message>
        <source>predicted time</source>
        <translation>予測時間</translation>
    </message>
    <message>
        <source>Of one inference that has the device to itself.</source>
        <translation>デバイスを占有する推論 1 回あたりの値です。</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>転送バイト数</translation>
    </message>
    <message>
        <source>By the Copy, Pad and Permute stages of one inference.</source>
        <translation>推論 1 回の Copy、Pad、Permute ステージによるものです。</translation>
    </message>
    <message>
        <source>measured: %1</source>
        <translation>実測: %1</translation>
    </message>
    <message>
        <source>The virtual stick&apos;s times are those of a simulation on this computer, and say nothing about a device.</source>
        <translation>仮想スティックの時間はこのコンピューター上のシミュレーションのもので、デバイスの性能を示すものではありません。</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>短縮</translation>
    </message>
    <message>
        <source>Milliseconds, as the pass predicts them for itself. Passes affect each other, so the sum is not the whole gain.</source>
        <translation>各パスが自身について予測したミリ秒数です。パスは互いに影響するため、合計は全体の効果とは一致しません。</translation>
    </message>
    <message>
        <source>Whether the pass is on</source>
        <translation>パスが有効かどうか</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPane</name>
    <message>
        <source>Laying out the graph</source>
        <translation>グラフを配置しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPanel</name>
    <message>
        <source>Open a model with Ctrl+O, or drop one here.</source>
        <translation>Ctrl+O でモデルを開くか、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>stages: %L1</source>
        <translation>ステージ数: %L1</translation>
    </message>
    <message>
        <source>Graphviz could not lay this out in time, so it is drawn in plain rows.</source>
        <translation>Graphviz の配置が時間内に終わらなかったため、単純な行で描画しています。</translation>
    </message>
    <message>
        <source>stages added: %L1</source>
        <translation>追加ステージ: %L1</translation>
    </message>
    <message>
        <source>stages removed: %L1</source>
        <translation>削除ステージ: %L1</translation>
    </message>
    <message>
        <source>stages changed: %L1</source>
        <translation>変更ステージ: %L1</translation>
    </message>
    <message>
        <source>tensors changed: %L1</source>
        <translation>変更テンソル: %L1</translation>
    </message>
    <message>
        <source>Graph of the second compilation</source>
        <translation>2 つ目のコンパイルのグラフ</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>1 つ目: %1</translation>
    </message>
    <message>
        <source>Second, after %1: %2</source>
        <translation>2 つ目 (%1 の後): %2</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>2 つ目: %1</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did.</source>
        <translation>変更がないか、アドレスだけが変わりました。</translation>
    </message>
    <message>
        <source>F2 goes to the next change.</source>
        <translation>F2 で次の変更へ移動します。</translation>
    </message>
    <message>
        <source>This is the graph before %1.</source>
        <translation>これは %1 の前のグラフです。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The arrow keys select a neighbour, and Enter opens or closes a layer.</source>
        <translation>矢印キーで隣を選択し、Enter でレイヤーを開閉します。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpBrowser</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>このページ内を検索</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::InspectorPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Select a stage or a tensor in the graph to see it here.</source>
        <translation>グラフでステージかテンソルを選択すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Select a stage or an edge to inspect it.</source>
        <translation>ステージかエッジを選択すると詳細を表示します。</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX スライス</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>DDR scratch</source>
        <translation>DDR 作業領域</translation>
    </message>
    <message>
        <source>Source layer · %1</source>
        <translation>ソースレイヤー · %1</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>ソースレイヤー</translation>
    </message>
    <message>
        <source>It has no stage after this pass.</source>
        <translation>このパスの後には対応するステージがありません。</translation>
    </message>
    <message>
        <source>In the model file</source>
        <translation>モデルファイル内</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>not allocated yet (%1)</source>
        <translation>未割り当て (%1)</translation>
    </message>
    <message>
        <source>Runs beside</source>
        <translation>並行実行先</translation>
    </message>
    <message>
        <source>Tensor · %1</source>
        <translation>テンソル · %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Layout in memory</source>
        <translation>メモリ上のレイアウト</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>%1, not allocated yet</source>
        <translation>%1、未割り当て</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>View of</source>
        <translation>ビューの元</translation>
    </message>
    <message>
        <source>Its views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>書き込み元</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>読み取り先</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>作成元</translation>
    </message>
    <message>
        <source>Simulator against reference</source>
        <translation>シミュレーターとリファレンスの比較</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>単独誤差</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余裕</translation>
    </message>
    <message>
        <source>%1× to 65504</source>
        <translation>65504 まで %1×</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限大</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Subnormal</source>
        <translation>非正規化数</translation>
    </message>
    <message>
        <source>Lost to zero</source>
        <translation>ゼロに消失</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>On the %1</source>
        <translation>%1上</translation>
    </message>
    <message>
        <source>%1 against the simulator</source>
        <translation>シミュレーターに対して %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>blob を書き出しています</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>switch on</source>
        <translation>有効にする</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>Hardware for %1</source>
        <translation>%1 のハードウェア</translation>
    </message>
    <message>
        <source>Switch hardware off for this layer</source>
        <translation>このレイヤーでハードウェアを使わない</translation>
    </message>
    <message>
        <source>Switch hardware on again for this layer</source>
        <translation>このレイヤーでハードウェアを再び使う</translation>
    </message>
    <message>
        <source>Blob version</source>
        <translation>blob のバージョン</translation>
    </message>
    <message>
        <source>Dims, order and strides</source>
        <translation>次元、順序、ストライド</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>scratch %1</source>
        <translation>作業領域 %1</translation>
    </message>
    <message>
        <source>A block. Enter opens it.</source>
        <translation>ブロックです。Enter で開きます。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>予測時間</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>完全な名前</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>メモリ上</translation>
    </message>
    <message>
        <source>Shape at run time</source>
        <translation>実行時の形状</translation>
    </message>
    <message>
        <source>Its sizes depend on the input. The device reads them from %1.</source>
        <translation>サイズは入力に依存します。デバイスはそれを %1 から読み取ります。</translation>
    </message>
    <message>
        <source>They are listed there in the order of the network&apos;s axes.</source>
        <translation>そこにはネットワークの軸の順に並んでいます。</translation>
    </message>
    <message>
        <source>They are listed there in the order of memory, the innermost first.</source>
        <translation>そこにはメモリ上の順に、最も内側から並んでいます。</translation>
    </message>
    <message>
        <source>It holds the sizes of these tensors, whose stages wait for it:</source>
        <translation>次のテンソルのサイズを保持しており、それらのステージはこれを待ちます:</translation>
    </message>
    <message>
        <source>Waits for a shape from</source>
        <translation>形状の待ち先</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes when Stagescope next starts.</source>
        <translation>言語は次回 Stagescope を起動したときに切り替わります。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::LayoutPanel</name>
    <message>
        <source>Select a tensor, a stage or a layer to see how its data lies in memory.</source>
        <translation>テンソル、ステージ、レイヤーを選択すると、メモリ上のデータの並びを確認できます。</translation>
    </message>
    <message>
        <source>No bytes move: input and output share one buffer.</source>
        <translation>バイトは移動しません。入力と出力が同じバッファーを共有します。</translation>
    </message>
    <message>
        <source>Bytes move: %1 are written.</source>
        <translation>バイトが移動します。%1 を書き込みます。</translation>
    </message>
    <message>
        <source>%1 are copied as they lie: the elements have the same sequence in both orders.</source>
        <translation>%1 をそのままコピーします。どちらの順序でも要素の並びは同じです。</translation>
    </message>
    <message>
        <source>It lies in %1, from byte %2.</source>
        <translation>%1 の %2 バイト目から格納されています。</translation>
    </message>
    <message>
        <source>The output lies in %1, from byte %2.</source>
        <translation>出力は %1 の %2 バイト目から格納されています。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::MemoryPanel</name>
    <message>
        <source>CMX</source>
        <translation>CMX</translation>
    </message>
    <message>
        <source>DDR</source>
        <translation>DDR</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::MemoryPicture</name>
    <message>
        <source>The tensor in memory</source>
        <translation>メモリ上のテンソル</translation>
    </message>
    <message>
        <source>Each row ends in %1 of padding.</source>
        <translation>各行の末尾に %1 のパディングがあります。</translation>
    </message>
    <message>
        <source>Point at an element for its byte offset.</source>
        <translation>要素をポイントするとバイトオフセットを表示します。</translation>
    </message>
    <message>
        <source>%1: byte %L2</source>
        <translation>%1: %L2 バイト目</translation>
    </message>
    <message>
        <source>%1, at %2 + %L3</source>
        <translation>%1、位置 %2 + %L3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>%1 の内部</translation>
    </message>
    <message>
        <source>parts: %1</source>
        <translation>分割数: %1</translation>
    </message>
    <message>
        <source>Padding: %1 after each row, %2 after each plane.</source>
        <translation>パディング: 各行の後に %1、各平面の後に %2。</translation>
    </message>
    <message>
        <source>Each plane ends in %1 of padding.</source>
        <translation>各平面の末尾に %1 のパディングがあります。</translation>
    </message>
    <message>
        <source>overlap: %1</source>
        <translation>重なり: %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::NotesPanel</name>
    <message>
        <source>All notes</source>
        <translation>すべてのメモ</translation>
    </message>
    <message>
        <source>What the note is on</source>
        <translation>メモの対象</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Write a note. Ctrl+S saves it in a project.</source>
        <translation>メモを書いてください。Ctrl+S でプロジェクトに保存されます。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Open a model to write notes on it.</source>
        <translation>モデルを開くとメモを書けます。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>対象</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Opener</name>
    <message>
        <source>The project&apos;s results from a stick are of another compilation or input, and are not shown.</source>
        <translation>プロジェクトにあるスティックの結果は、別のコンパイルまたは入力のものなので表示しません。</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options</source>
        <translation>blob のオプションを探しています</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
    <message>
        <source>The model of the project %1 is no longer at %2.</source>
        <translation>プロジェクト %1 のモデルが %2 にありません。</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>探す…</translation>
    </message>
    <message>
        <source>No stage, layer or tensor is called %1 after this pass.</source>
        <translation>このパスの後には、%1 という名前のステージ、レイヤー、テンソルはありません。</translation>
    </message>
    <message>
        <source>Compiling as Intel does</source>
        <translation>Intel と同じ方法でのコンパイル</translation>
    </message>
    <message>
        <source>The release that saved this project compiled as Intel does, which gives another graph.</source>
        <translation>このプロジェクトを保存したリリースは Intel と同じ方法でコンパイルしており、別のグラフになります。</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>Intel と同じ方法でコンパイル</translation>
    </message>
    <message>
        <source>Choose the weights…</source>
        <translation>重みを選択…</translation>
    </message>
    <message>
        <source>Choose the weights</source>
        <translation>重みを選択</translation>
    </message>
    <message>
        <source>Weights (*.bin *.BIN);;All files (*)</source>
        <translation>重み (*.bin *.BIN);;すべてのファイル (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) cannot be decoded; the Findings panel lists them.</source>
        <translation>
            <numerusform>%n 個のステージを解読できません。「指摘」パネルに一覧があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob has neither the names of its layers nor its passes, but its IR can bring them back.</source>
        <translation>blob にはレイヤー名もパスもありませんが、その IR があれば復元できます。</translation>
    </message>
    <message>
        <source>Open its IR…</source>
        <translation>IR を開く…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionChips</name>
    <message>
        <source>Search: %1</source>
        <translation>検索: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionsDialog</name>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>その他のオプション</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>Compiler options</source>
        <translation>コンパイラーのオプション</translation>
    </message>
    <message>
        <source>such as MYRIAD_HW_BLACK_LIST=conv1,pool2 or -il NHWC</source>
        <translation>例: MYRIAD_HW_BLACK_LIST=conv1,pool2 や -il NHWC</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Further options, one on each line: MYRIAD_KEY=VALUE, or a flag with its value</source>
        <translation>その他のオプション (1 行に 1 つ): MYRIAD_KEY=VALUE、またはフラグと値</translation>
    </message>
    <message>
        <source>The same on the command line</source>
        <translation>同じ内容のコマンドライン</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Copy the command line</source>
        <translation>コマンドラインをコピー</translation>
    </message>
    <message>
        <source>One inference gets: SHAVEs %1, CMX slices %2.</source>
        <translation>推論 1 回あたり: SHAVE %1 個、CMX スライス %2 個。</translation>
    </message>
    <message>
        <source>What --choose says is kept, but counts only when optimising.</source>
        <translation>--choose の指定は保持されますが、最適化するときにのみ有効です。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PairedFigure</name>
    <message>
        <source>Optimised</source>
        <translation>最適化あり</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>最適化なし</translation>
    </message>
    <message>
        <source>Plain: %1. Optimised: %2.</source>
        <translation>最適化なし: %1。最適化あり: %2。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Panel</name>
    <message>
        <source>Passes</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>効果</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassErrors</name>
    <message>
        <source>Measuring the errors after this pass…</source>
        <translation>このパスの後の誤差を測定しています…</translation>
    </message>
    <message>
        <source>No errors are known after this pass</source>
        <translation>このパスの後の誤差は不明です</translation>
    </message>
    <message>
        <source>Comparing after this pass</source>
        <translation>このパスの後で比較しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassesPanel</name>
    <message>
        <source>Passes</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>The compiler&apos;s passes appear here once a model is open.</source>
        <translation>モデルを開くと、コンパイラーのパスがここに表示されます。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Stages added</source>
        <translation>追加されたステージ</translation>
    </message>
    <message>
        <source>Stages removed</source>
        <translation>削除されたステージ</translation>
    </message>
    <message>
        <source>Stages changed; in brackets, tensors</source>
        <translation>変更されたステージ (かっこ内はテンソル)</translation>
    </message>
    <message>
        <source>Whether an optional pass is on</source>
        <translation>任意のパスが有効かどうか</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n did nothing)</source>
        <translation>
            <numerusform>%1 (%n 個は変更なし)</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to show or hide the passes that did nothing.</source>
        <translation>クリックすると、何もしなかったパスの表示を切り替えます。</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>無効になっています。</translation>
    </message>
    <message>
        <source>Not reached.</source>
        <translation>到達していません。</translation>
    </message>
    <message>
        <source>Not run yet: click to run to here.</source>
        <translation>未実行です。クリックするとここまで実行します。</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Stages after it: %L1. It took %2.</source>
        <translation>実行後のステージ数: %L1。所要時間 %2。</translation>
    </message>
    <message>
        <source>A breakpoint stops here.</source>
        <translation>ブレークポイントがここで止めます。</translation>
    </message>
    <message>
        <source>Stages %1: %2
Tensors %1: %3</source>
        <translation>%1されたステージ: %2
%1されたテンソル: %3</translation>
    </message>
    <message>
        <source>Switch it on, and compile again from here.</source>
        <translation>有効にして、ここからコンパイルし直します。</translation>
    </message>
    <message>
        <source>Switch it off, and compile again from here.</source>
        <translation>無効にして、ここからコンパイルし直します。</translation>
    </message>
    <message>
        <source>What this optimisation predicts that it saves in each inference.</source>
        <translation>この最適化が予測する、推論 1 回あたりの短縮時間です。</translation>
    </message>
    <message>
        <source>It is left out. With all optimisations, %1.</source>
        <translation>省かれています。すべての最適化を適用すると、%1。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Predictor</name>
    <message>
        <source>Predicting the time</source>
        <translation>時間を予測しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ProfilePanel</name>
    <message>
        <source>Costs</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>How costs are grouped</source>
        <translation>コストのまとめ方</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>レイヤー別</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>原因別</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>カウンター…</translation>
    </message>
    <message>
        <source>Show the times that benchmark_app -pc measured beside the predicted ones.</source>
        <translation>benchmark_app -pc が実測した時間を、予測時間と並べて表示します。</translation>
    </message>
    <message>
        <source>Choose a report of OpenVINO&apos;s counters</source>
        <translation>OpenVINO のカウンターのレポートを選択</translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation>カウンターを読み込んでいます</translation>
    </message>
    <message>
        <source>Open a model to see where its time would go.</source>
        <translation>モデルを開くと、時間の内訳の予測を確認できます。</translation>
    </message>
    <message>
        <source>Predicting the time…</source>
        <translation>時間を予測しています…</translation>
    </message>
    <message>
        <source>Times need all passes. Press F5 to run them.</source>
        <translation>時間を求めるにはすべてのパスが必要です。F5 で実行してください。</translation>
    </message>
    <message>
        <source>Only a network that has compiled has a time.</source>
        <translation>時間がわかるのは、コンパイルできたネットワークだけです。</translation>
    </message>
    <message>
        <source>Predicted for the selected range: %1</source>
        <translation>選択範囲の予測: %1</translation>
    </message>
    <message>
        <source>Predicted on the device: %1</source>
        <translation>デバイス上の予測: %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>≈ ms</source>
        <translation>≈ ms</translation>
    </message>
    <message>
        <source>No measurement supports the price of some of these stages.</source>
        <translation>これらのステージの一部は、コストに実測の裏付けがありません。</translation>
    </message>
    <message>
        <source>Predicted milliseconds</source>
        <translation>予測時間 (ミリ秒)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Chief cause</source>
        <translation>主な原因</translation>
    </message>
    <message>
        <source>Costliest layer</source>
        <translation>最も高コストなレイヤー</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>Measured, for the whole layer</source>
        <translation>レイヤー全体の実測値</translation>
    </message>
    <message>
        <source>Drawing the timeline</source>
        <translation>タイムラインを描画しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ResourcePanel</name>
    <message>
        <source>Memory and SHAVEs are given out by the pass allocateResources. Press F5 to run to the end.</source>
        <translation>メモリと SHAVE はパス allocateResources が割り当てます。F5 で最後まで実行してください。</translation>
    </message>
    <message>
        <source>Drawing the charts</source>
        <translation>チャートを描画しています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search: conv1, type:Copy loc:DDR, /regex/</source>
        <translation>検索: conv1, type:Copy loc:DDR, /regex/</translation>
    </message>
    <message>
        <source>Every word must match; put - before one that must not.
Keys: %1.</source>
        <translation>すべての語に一致するものを探します。除外する語には - を付けます。
キー: %1。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 件</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Session</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込んでいます</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>コンパイルしています</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ShavesPanel</name>
    <message>
        <source>SHAVE lanes</source>
        <translation>SHAVE レーン</translation>
    </message>
    <message>
        <source>time on the %1, %2 in all</source>
        <translation>%1での時間、合計 %2</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SizesPrompt</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>%2 の軸 %1</translation>
    </message>
    <message>
        <source>The device needs fixed sizes. Enter the sizes that %1 leaves open.</source>
        <translation>デバイスには固定のサイズが必要です。%1 で未確定のサイズを入力してください。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StagesPanel</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Open a model to list its stages.</source>
        <translation>モデルを開くとステージを一覧できます。</translation>
    </message>
    <message>
        <source>The order of execution</source>
        <translation>実行順序</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>作成元</translation>
    </message>
    <message>
        <source>No stage matches the search.</source>
        <translation>検索に一致するステージはありません。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StrideTable</name>
    <message>
        <source>multiple of %1</source>
        <translation>%1 の倍数</translation>
    </message>
    <message>
        <source>%L1, compact</source>
        <translation>%L1、隙間なし</translation>
    </message>
    <message>
        <source>%L1, fixed</source>
        <translation>%L1、固定</translation>
    </message>
    <message>
        <source>Without gaps it would be %L1.</source>
        <translation>隙間がなければ %L1 です。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>in %1=%2</source>
        <translation>入 %1=%2</translation>
    </message>
    <message>
        <source>out %1=%2</source>
        <translation>出 %1=%2</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>次元</translation>
    </message>
    <message>
        <source>From the innermost outwards</source>
        <translation>内側から外側へ</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>In bytes; bold if it leaves gaps</source>
        <translation>単位はバイト。隙間がある場合は太字</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>By</source>
        <translation>要求元</translation>
    </message>
    <message>
        <source>Enter or a double click selects the stage</source>
        <translation>Enter かダブルクリックでステージを選択します</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SweepPanel</name>
    <message>
        <source>Hardware stages</source>
        <translation>ハードウェアステージ</translation>
    </message>
    <message>
        <source>Spills to DDR</source>
        <translation>DDR へのスピル</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>DDR, KiB</source>
        <translation>DDR (KiB)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Extra CMX slices</source>
        <translation>追加の CMX スライス</translation>
    </message>
    <message>
        <source>Extra CMX slices: </source>
        <translation>追加の CMX スライス: </translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>スイープしています</translation>
    </message>
    <message>
        <source>Open an IR to see how it compiles with each number of SHAVEs.</source>
        <translation>IR を開くと、SHAVE 数ごとのコンパイル結果を確認できます。</translation>
    </message>
    <message numerus="yes">
        <source>1 to %n SHAVE(s)</source>
        <translation>
            <numerusform>SHAVE 1～%n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n SHAVE(s)</source>
        <translation>
            <numerusform>SHAVE %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s)</source>
        <translation>
            <numerusform>スライス %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Compile with these</source>
        <translation>この設定でコンパイル</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>SHAVEs: </source>
        <translation>SHAVE: </translation>
    </message>
    <message>
        <source>Predicted FPS</source>
        <translation>予測 FPS</translation>
    </message>
    <message>
        <source>Press Sweep to compile the network with each number of SHAVEs, and to choose the fewest that are fastest.</source>
        <translation>「スイープ」を押すと、SHAVE の数ごとにネットワークをコンパイルし、最速となる最小の数を選びます。</translation>
    </message>
    <message>
        <source>Compiling with each number of SHAVEs…</source>
        <translation>各 SHAVE 数でコンパイルしています…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TaskPage</name>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>画像を読み込んでいます</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPanel</name>
    <message>
        <source>Read from the stick</source>
        <translation>スティックから読み取る</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Channel </source>
        <translation>チャネル </translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Select a tensor, a stage or a constant&apos;s chip to see its values.</source>
        <translation>テンソル、ステージ、定数のチップを選択すると値を表示します。</translation>
    </message>
    <message>
        <source>Running the network…</source>
        <translation>ネットワークを実行しています…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレーター</translation>
    </message>
    <message>
        <source>|%1 − %2|</source>
        <translation>|%1 − %2|</translation>
    </message>
    <message>
        <source>Running the network</source>
        <translation>ネットワークを実行しています</translation>
    </message>
    <message>
        <source> of 0–%1</source>
        <translation> / 0–%1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>値: %1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy アーカイブ (*.npz)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポートしています</translation>
    </message>
    <message>
        <source>Drawing the tensor</source>
        <translation>テンソルを描画しています</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPlot</name>
    <message>
        <source>%1  red: ∞</source>
        <translation>%1  赤: ∞</translation>
    </message>
    <message>
        <source>Heat maps and histogram</source>
        <translation>ヒートマップとヒストグラム</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>subnormal</source>
        <translation>非正規化</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>%1: all magnitudes</source>
        <translation>%1: すべての絶対値</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>行 %1、列 %2</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to select a range, or with Shift to pan. The wheel zooms.</source>
        <translation>ドラッグで範囲を選択、Shift+ドラッグで移動します。ホイールでズームします。</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>ドラッグで移動します。ホイールでズームします。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::VerdictBar</name>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更前と変更後</translation>
    </message>
    <message>
        <source>Save blob</source>
        <translation>blob を保存</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Predicted speed</source>
        <translation>予測速度</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>(%1 以降)</translation>
    </message>
    <message>
        <source>Click to see where the time goes.</source>
        <translation>クリックすると時間の内訳を表示します。</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>試した結果: %1</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>スティックで比較</translation>
    </message>
    <message>
        <source>Run all passes</source>
        <translation>すべてのパスを実行</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Predicted: %1, %2 the plain blob&apos;s</source>
        <translation>予測: %1 (最適化なしの blob の %2)</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>予測: %1</translation>
    </message>
</context>
</TS>
