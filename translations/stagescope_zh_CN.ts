<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>Notes of less weight: %1; --json lists them.</source>
        <translation>另有 %1 条次要提示；--json 可全部列出。</translation>
    </message>
    <message>
        <source>The network compiles.</source>
        <translation>网络可以编译。</translation>
    </message>
    <message>
        <source>The network does not compile.</source>
        <translation>网络无法编译。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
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
        <translation>无温度数据</translation>
    </message>
    <message>
        <source>%1, so it slows itself down</source>
        <translation>%1，因此已自动降速</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of %4 MiB in use, %5</source>
        <translation>%1（%2）：已用 %3 MiB，共 %4 MiB，%5</translation>
    </message>
    <message>
        <source>No stick was found. To try without one: stagescope-virtual-stick -- COMMAND</source>
        <translation>未找到计算棒。没有计算棒也可以试用：stagescope-virtual-stick -- COMMAND</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation>在此 Pass 之后停止。</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it must be MYRIAD.</source>
        <translation>同 Intel 的 compile_tool；必须是 MYRIAD。</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it has no effect.</source>
        <translation>同 Intel 的 compile_tool；不起作用。</translation>
    </message>
    <message>
        <source>List the passes, and what each did.</source>
        <translation>列出各个 Pass 及其所做的改动。</translation>
    </message>
    <message>
        <source>Print the graph after a pass.</source>
        <translation>输出某个 Pass 之后的图。</translation>
    </message>
    <message>
        <source>The default is text.</source>
        <translation>默认为 text。</translation>
    </message>
    <message>
        <source>List what does not compile, would be wrong, or is slow.</source>
        <translation>列出无法编译、会算错或运行缓慢之处。</translation>
    </message>
    <message>
        <source>Write the result as one HTML page too.</source>
        <translation>同时将结果写成一个 HTML 页面。</translation>
    </message>
    <message>
        <source>Cut some layers out, with their real inputs, as a small IR.</source>
        <translation>截取若干层及其真实输入，保存为小型 IR。</translation>
    </message>
    <message>
        <source>The first layer; repeatable. --output names the last.</source>
        <translation>第一层；可重复。最后一层由 --output 指定。</translation>
    </message>
    <message>
        <source>The IR. Its weights (.bin) and inputs (.npz) go beside it.</source>
        <translation>IR 文件。权重（.bin）和输入（.npz）保存在其旁边。</translation>
    </message>
    <message>
        <source>Run the network, and save its outputs.</source>
        <translation>运行网络并保存其输出。</translation>
    </message>
    <message>
        <source>Save every layer&apos;s output too.</source>
        <translation>同时保存每一层的输出。</translation>
    </message>
    <message>
        <source>Run this many inferences, for timing.</source>
        <translation>运行这么多次推理，用于计时。</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>结果的保存位置。</translation>
    </message>
    <message>
        <source>CMX slices beyond one for each SHAVE.</source>
        <translation>每个 SHAVE 一个之外的额外 CMX 切片数。</translation>
    </message>
    <message>
        <source>List the sticks, and what is wrong with them.</source>
        <translation>列出计算棒及其存在的问题。</translation>
    </message>
    <message>
        <source>Boot a stick, and show the steps, its memory and its temperature.</source>
        <translation>启动计算棒，并显示各步骤、内存和温度。</translation>
    </message>
    <message>
        <source>First reset this stick, which was left booted.</source>
        <translation>先复位这个仍处于启动状态的计算棒。</translation>
    </message>
    <message>
        <source>Usage: stagescope-cli COMMAND FILE [OPTIONS]</source>
        <translation>用法：stagescope-cli COMMAND FILE [OPTIONS]</translation>
    </message>
    <message>
        <source>The command.</source>
        <translation>命令。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>FILE, as Intel&apos;s compile_tool takes it.</source>
        <translation>FILE，写法同 Intel 的 compile_tool。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>阶段数</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>data touched</source>
        <translation>涉及的数据</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>--rescale measures ranges on random values in 0..1, since no --input was given.</source>
        <translation>由于未给出 --input，--rescale 将用 0..1 的随机值测量范围。</translation>
    </message>
    <message>
        <source>The simulator&apos;s error at output %1: %2 before rescaling, %3 after.</source>
        <translation>模拟器在输出 %1 处的误差：重缩放前 %2，之后 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the median of %n inference(s) is %2 ms on this computer&apos;s clock</source>
        <translation>
            <numerusform>%1：按本机时钟，%n 次推理的中位数为 %2 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>hardware stages</source>
        <translation>硬件阶段</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢写</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>复制</translation>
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
        <translation>此处另有 %1 个阶段不同；--json 可全部列出。</translation>
    </message>
    <message>
        <source>Stamp the blob with the release, 2021.4, as Luxonis does for DepthAI.</source>
        <translation>像 Luxonis 为 DepthAI 所做的那样，在 blob 中标记版本 2021.4。</translation>
    </message>
    <message>
        <source>Find the first pass and stage in which FILE and OTHER differ.</source>
        <translation>找出 FILE 与 OTHER 最先出现差异的 Pass 和阶段。</translation>
    </message>
    <message>
        <source>More OPTIONS, in quotes, for the second side only.</source>
        <translation>仅用于第二方的其他 OPTIONS，需加引号。</translation>
    </message>
    <message>
        <source>The second side; by default FILE again.</source>
        <translation>第二方；默认仍为 FILE。</translation>
    </message>
    <message numerus="yes">
        <source>With --all, compare prints all %n stage(s), and every picture and note.</source>
        <translation>
            <numerusform>加上 --all，compare 会列出全部 %n 个阶段，以及每张图片和每条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>未写入 blob。</translation>
    </message>
    <message>
        <source>Do not check the blob against the network before it is written.</source>
        <translation>写入前不对照网络检查 blob。</translation>
    </message>
    <message>
        <source>Say whether the blob does what the FP32 network does, and if not, why.</source>
        <translation>说明 blob 的行为是否与 FP32 网络一致，若不一致则给出原因。</translation>
    </message>
    <message>
        <source>Print every stage, picture and note.</source>
        <translation>列出每个阶段、每张图片和每条提示。</translation>
    </message>
    <message>
        <source>Predict FPS and latency, and say where the time goes.</source>
        <translation>预测 FPS 和延迟，并说明时间花在何处。</translation>
    </message>
    <message>
        <source>List every layer, not only the slowest.</source>
        <translation>列出每一层，而不只是最慢的层。</translation>
    </message>
    <message>
        <source>Show the times in this report of benchmark_app -pc beside them.</source>
        <translation>在旁边显示这份 benchmark_app -pc 报告中的耗时。</translation>
    </message>
    <message>
        <source>In the JSON, add what each stage&apos;s time is made of, and the prices.</source>
        <translation>在 JSON 中加入各阶段耗时的构成及单位开销。</translation>
    </message>
    <message>
        <source>Predict FPS for each number of SHAVEs, and recommend one.</source>
        <translation>预测每种 SHAVE 数量下的 FPS，并推荐其中一种。</translation>
    </message>
    <message>
        <source>note: the release that saved this project compiled as Intel does, which gives another graph here; --as-intel brings that back.</source>
        <translation>提示：保存此项目的版本按 Intel 的方式编译，在这里会得到不同的图；用 --as-intel 可以恢复。</translation>
    </message>
    <message numerus="yes">
        <source>Predicted throughput: %1 FPS (%2 to %3) in %n stream(s).</source>
        <translation>
            <numerusform>预测吞吐量：%n 个流下 %1 FPS（%2 至 %3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Predicted latency: %1 ms (%2 to %3) over USB 3, of which %4 ms on the device.</source>
        <translation>预测延迟：经 USB 3 为 %1 ms（%2 至 %3），其中设备上占 %4 ms。</translation>
    </message>
    <message>
        <source>Measured by OpenVINO&apos;s counters: %1 ms on the device.</source>
        <translation>OpenVINO 计数器实测：设备上 %1 ms。</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms.</source>
        <translation>在%1上实测：%2 ms。</translation>
    </message>
    <message>
        <source>USB and the host limit the throughput, not the device.</source>
        <translation>限制吞吐量的是 USB 和主机，而不是设备。</translation>
    </message>
    <message>
        <source>Memory on the device: %1 MiB.</source>
        <translation>设备上的内存：%1 MiB。</translation>
    </message>
    <message>
        <source>predicted ms</source>
        <translation>预测 ms</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>measured ms</source>
        <translation>实测 ms</translation>
    </message>
    <message>
        <source>Quicker layers: %1; --all lists them.</source>
        <translation>更快的层：%1；--all 可将其列出。</translation>
    </message>
    <message>
        <source>* No measurement supports the price of one of its stages, which widens the range.</source>
        <translation>* 其中一个阶段的开销没有实测依据，因此范围更宽。</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>预测 FPS</translation>
    </message>
    <message>
        <source>Recommended: %1, for a predicted %2 FPS (%3 to %4).</source>
        <translation>推荐：%1，预测为 %2 FPS（%3 至 %4）。</translation>
    </message>
    <message>
        <source>Run small networks on a stick, and say where it parts from the simulator.</source>
        <translation>在计算棒上运行小型网络，并指出它与模拟器的不同之处。</translation>
    </message>
    <message>
        <source>The self-test&apos;s file; by default stagescope-self-test.json.</source>
        <translation>自检的文件；默认为 stagescope-self-test.json。</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>DIFFERS</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>%1; in the model %2</source>
        <translation>%1；在模型中：%2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Times in %1, on the %2:</source>
        <translation>%1 在%2上的耗时：</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>测试项</translation>
    </message>
    <message>
        <source>against the model</source>
        <translation>与模型对比</translation>
    </message>
    <message>
        <source>on the stick</source>
        <translation>在计算棒上</translation>
    </message>
    <message>
        <source>Probes on the %1: %2 agree with the model, %3 differ, %4 failed.</source>
        <translation>%1上的测试项：%2 项与模型一致，%3 项不一致，%4 项失败。</translation>
    </message>
    <message>
        <source>The self-test stopped early.</source>
        <translation>自检提前停止。</translation>
    </message>
    <message>
        <source>Wrote %1. If it is of a real stick, please send it to us.</source>
        <translation>已写入 %1。如果它来自真实的计算棒，请发送给我们。</translation>
    </message>
    <message>
        <source>Write the blob, or a superblob or an NN Archive for DepthAI.</source>
        <translation>写入 blob，或供 DepthAI 使用的 superblob 或 NN Archive。</translation>
    </message>
    <message>
        <source>A .blob, .superblob or .tar.xz; by default the model&apos;s name with .blob, in this folder.</source>
        <translation>.blob、.superblob 或 .tar.xz；默认为当前文件夹中的模型名加 .blob。</translation>
    </message>
    <message>
        <source>The names of the classes for DepthAI, one on each line.</source>
        <translation>供 DepthAI 使用的类别名称，每行一个。</translation>
    </message>
    <message>
        <source>Write tapped blobs and a script that runs them on an OAK, for compare --captured.</source>
        <translation>写入带探针的 blob 和在 OAK 上运行它们的脚本，供 compare --captured 使用。</translation>
    </message>
    <message>
        <source>Where they go.</source>
        <translation>写入的位置。</translation>
    </message>
    <message>
        <source>FILE is an IR, an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project. COMMAND --help lists the options.</source>
        <translation>FILE 是 IR、ONNX 文件、blob、superblob、NN Archive、转储文件夹或项目。COMMAND --help 可列出选项。</translation>
    </message>
    <message>
        <source>An IR (.xml), an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project.</source>
        <translation>IR (.xml)、ONNX 文件、blob、superblob、NN Archive、转储文件夹或项目。</translation>
    </message>
    <message>
        <source>saves a predicted %1 ms</source>
        <translation>预测节省 %1 ms</translation>
    </message>
    <message>
        <source>Without --optimize: a predicted %1 FPS, so this is %2 times as fast.</source>
        <translation>不用 --optimize 时预测为 %1 FPS，因此现在的速度是其 %2 倍。</translation>
    </message>
    <message>
        <source>Copy, Pad and Permute move %1 MiB instead of %2.</source>
        <translation>Copy、Pad 和 Permute 搬运 %1 MiB，而不是 %2 MiB。</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms with --optimize, and %3 ms without.</source>
        <translation>在%1上实测：使用 --optimize 时 %2 ms，不使用时 %3 ms。</translation>
    </message>
    <message>
        <source>plain ms</source>
        <translation>未优化 ms</translation>
    </message>
    <message>
        <source>optimised ms</source>
        <translation>优化后 ms</translation>
    </message>
    <message>
        <source>cause, as predicted</source>
        <translation>原因（预测）</translation>
    </message>
    <message>
        <source>predicted ms saved</source>
        <translation>预测节省 ms</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>warning: rows of %1 that match no layer, or whose names are cut too short to tell: %2, the first of them &quot;%3&quot;</source>
        <translation>警告：%1 中不匹配任何层、或名称被截得太短而无法辨别的行：%2 行，第一行是“%3”</translation>
    </message>
</context>
<context>
    <name>CompareMenu</name>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>在计算棒上比较</translation>
    </message>
    <message>
        <source>Select the first bad stage</source>
        <translation>选择第一个出错的阶段</translation>
    </message>
    <message>
        <source>Compare on a picture or tensor…</source>
        <translation>用图片或张量比较…</translation>
    </message>
    <message>
        <source>Compare on a folder of inputs…</source>
        <translation>用文件夹中的输入比较…</translation>
    </message>
    <message>
        <source>Choose the input</source>
        <translation>选择输入</translation>
    </message>
    <message>
        <source>Compare on made-up inputs</source>
        <translation>用合成输入比较</translation>
    </message>
    <message>
        <source>Pictures and tensors (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;All files (*)</source>
        <translation>图片和张量 (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Time the plain and the optimised blob on the stick</source>
        <translation>在计算棒上测量未优化和优化后 blob 的耗时</translation>
    </message>
</context>
<context>
    <name>DiffFlags</name>
    <message>
        <source>Draw the difference between this pass and the current one.</source>
        <translation>绘制此 Pass 与当前 Pass 之间的差异。</translation>
    </message>
    <message>
        <source>Show this model, blob or folder of dumps beside FILE.</source>
        <translation>在 FILE 旁边显示此模型、blob 或转储文件夹。</translation>
    </message>
    <message>
        <source>Show a second compilation, with these further options, beside the first.</source>
        <translation>在第一次编译旁边显示附加了这些选项的第二次编译。</translation>
    </message>
</context>
<context>
    <name>DiffMenu</name>
    <message>
        <source>&amp;Diff</source>
        <translation>差异(&amp;D)</translation>
    </message>
    <message>
        <source>Draw the difference between passes</source>
        <translation>绘制 Pass 之间的差异</translation>
    </message>
    <message>
        <source>Hold other passes against this one</source>
        <translation>以此 Pass 为基准对比其他 Pass</translation>
    </message>
    <message>
        <source>Hold each pass against the one before</source>
        <translation>将每个 Pass 与上一个对比</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Copy the difference between passes as text</source>
        <translation>将 Pass 之间的差异复制为文本</translation>
    </message>
    <message>
        <source>Open a model or a blob beside this one</source>
        <translation>在旁边打开模型或 blob</translation>
    </message>
    <message>
        <source>Open a folder of Intel&apos;s dumps</source>
        <translation>打开 Intel 转储的文件夹</translation>
    </message>
    <message>
        <source>Side by side: other options…</source>
        <translation>并排：其他选项…</translation>
    </message>
    <message>
        <source>Side by side: another model or a blob…</source>
        <translation>并排：另一个模型或 blob…</translation>
    </message>
    <message>
        <source>Side by side: a folder of Intel&apos;s dumps…</source>
        <translation>并排：Intel 转储的文件夹…</translation>
    </message>
    <message>
        <source>Side by side: keep this compilation while I change it</source>
        <translation>并排：更改时保留当前的编译结果</translation>
    </message>
    <message>
        <source>Go to where the two compilations part</source>
        <translation>转到两次编译的分歧之处</translation>
    </message>
    <message>
        <source>Swap the two compilations</source>
        <translation>交换两次编译</translation>
    </message>
    <message>
        <source>Close the second compilation</source>
        <translation>关闭第二次编译</translation>
    </message>
    <message>
        <source>Options of the second compilation</source>
        <translation>第二次编译的选项</translation>
    </message>
    <message>
        <source>Writing the difference</source>
        <translation>正在写出差异</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Side by side: before the last change of options</source>
        <translation>并排：上次更改选项之前</translation>
    </message>
    <message>
        <source>Side by side: without optimising</source>
        <translation>并排：不优化</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>only here</source>
        <translation>仅此处有</translation>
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
        <translation>模型和 blob</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Models, blobs and projects</source>
        <translation>模型、blob 和项目</translation>
    </message>
</context>
<context>
    <name>GainTables</name>
    <message>
        <source>Predicted: %1 plain, %2 optimised</source>
        <translation>预测：未优化 %1，优化后 %2</translation>
    </message>
    <message>
        <source>≈ ms</source>
        <translation>≈ ms</translation>
    </message>
    <message>
        <source>Predicted milliseconds in the optimised blob</source>
        <translation>优化后 blob 中的预测毫秒数</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Predicted milliseconds fewer than in the plain blob</source>
        <translation>预测比未优化 blob 少用的毫秒数</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
</context>
<context>
    <name>GoMenu</name>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>命令面板…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Back to the last selection</source>
        <translation>后退到上一次选择</translation>
    </message>
    <message>
        <source>Forward to the next selection</source>
        <translation>前进到下一次选择</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
    <message>
        <source>Go to pass %1</source>
        <translation>转到 Pass %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>开启 %1</translation>
    </message>
    <message>
        <source>Type a command or a pass</source>
        <translation>输入命令或 Pass</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Attention block</source>
        <translation>注意力块</translation>
    </message>
    <message>
        <source>Convolution block</source>
        <translation>卷积块</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Help on this panel</source>
        <translation>此面板的帮助</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>It does not compile, is wrong or is slow</source>
        <translation>无法编译、算错或运行缓慢</translation>
    </message>
    <message>
        <source>The window and its keys</source>
        <translation>窗口及其快捷键</translation>
    </message>
    <message>
        <source>What each pass does</source>
        <translation>每个 Pass 的作用</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>About Stagescope</source>
        <translation>关于 Stagescope</translation>
    </message>
    <message>
        <source>The manual&apos;s page %1 is not installed in %2.</source>
        <translation>手册页面 %1 未安装在 %2 中。</translation>
    </message>
    <message>
        <source>Stagescope %1
A debugger for the Myriad X graph compiler, under the Apache License 2.0.</source>
        <translation>Stagescope %1
Myriad X 图编译器的调试器，采用 Apache License 2.0。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>runs beside</source>
        <translation>并行于</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>承载</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>strides</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>view of</source>
        <translation>视图来源</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>shape in</source>
        <translation>形状存于</translation>
    </message>
</context>
<context>
    <name>HistorySheet</name>
    <message numerus="yes">
        <source>%Ln byte(s) from offset 0x%1</source>
        <translation>
            <numerusform>从偏移 0x%1 起的 %Ln 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>switch off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>In the blob</source>
        <translation>在 blob 中</translation>
    </message>
    <message>
        <source>It has no bytes: it only says how buffers overlap.</source>
        <translation>它不占字节：它只说明缓冲区如何重叠。</translation>
    </message>
    <message>
        <source>Only its address is, in the stages that use it: %1 + %L2.</source>
        <translation>其中只有它的地址，位于使用它的阶段里：%1 + %L2。</translation>
    </message>
    <message>
        <source>Find its bytes</source>
        <translation>查找其字节</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>您的选择</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Predicted to save %1.</source>
        <translation>预测可节省 %1。</translation>
    </message>
    <message>
        <source>Predicted to cost %1.</source>
        <translation>预测会多用 %1。</translation>
    </message>
    <message>
        <source>It has no effect on this layer.</source>
        <translation>它对此层不起作用。</translation>
    </message>
    <message>
        <source>Choose for this layer…</source>
        <translation>为此层选择…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;: the name of your language in itself. Say so if a model, and no person, translated it.</extracomment>
        <translation>简体中文（模型翻译，model-translated）</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>63(64): padded to 64</source>
        <translation>63(64)：填充到 64</translation>
    </message>
    <message>
        <source>shape at run time</source>
        <translation>运行时形状</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>The language of the text: %1.</source>
        <translation>文本的语言：%1。</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation>写入的字节数</translation>
    </message>
    <message>
        <source>SHAVEs allocated</source>
        <translation>分配的 SHAVE 数</translation>
    </message>
    <message>
        <source>Time on the %1</source>
        <translation>在%1上的耗时</translation>
    </message>
    <message>
        <source>✖ unsupported</source>
        <translation>✖ 不支持</translation>
    </message>
    <message>
        <source>No errors yet: press Compare</source>
        <translation>尚无误差：请点击“比较”</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Times are known for the last passes only</source>
        <translation>只有最后几个 Pass 的耗时已知</translation>
    </message>
    <message>
        <source>≈ Predicted time</source>
        <translation>≈ 预测耗时</translation>
    </message>
    <message>
        <source>Percentages are the simulator&apos;s error</source>
        <translation>百分比为模拟器的误差</translation>
    </message>
    <message>
        <source>Percentages are the larger error of simulator and %1</source>
        <translation>百分比为模拟器与 %1 中较大的误差</translation>
    </message>
</context>
<context>
    <name>PassMenu</name>
    <message>
        <source>&amp;Passes</source>
        <translation>Pass(&amp;P)</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>第一个 Pass</translation>
    </message>
    <message>
        <source>Back to the last pass that did something</source>
        <translation>后退到上一个有改动的 Pass</translation>
    </message>
    <message>
        <source>Previous pass</source>
        <translation>上一个 Pass</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>下一个 Pass</translation>
    </message>
    <message>
        <source>On to the next pass that does something</source>
        <translation>前进到下一个有改动的 Pass</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>运行到最后</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run to the next breakpoint</source>
        <translation>运行到下一个断点</translation>
    </message>
    <message>
        <source>Run until the selected layer changes</source>
        <translation>运行到所选层发生变化</translation>
    </message>
    <message>
        <source>Run until a new stage matches…</source>
        <translation>运行到有新阶段匹配…</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected layer</source>
        <translation>在所选层上设置或移除断点</translation>
    </message>
    <message>
        <source>Run until a new stage matches</source>
        <translation>运行到有新阶段匹配</translation>
    </message>
    <message>
        <source>A search, such as type:Copy</source>
        <translation>搜索条件，如 type:Copy</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Optional passes</source>
        <translation>可选的 Pass</translation>
    </message>
    <message>
        <source>Run all passes on opening</source>
        <translation>打开时运行全部 Pass</translation>
    </message>
    <message>
        <source>Switch hardware off for the selected layer</source>
        <translation>为所选层关闭硬件</translation>
    </message>
    <message>
        <source>Switch hardware on again for the selected layer</source>
        <translation>为所选层重新开启硬件</translation>
    </message>
    <message>
        <source>Switch off the last optional pass that changed the selection</source>
        <translation>关闭最后一个改动了所选内容的可选 Pass</translation>
    </message>
    <message>
        <source>Switch off %1, which changed the selection</source>
        <translation>关闭改动了所选内容的 %1</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>按 Intel 的方式编译</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>Lowering</source>
        <translation>转换为阶段</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>前端</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A debugger for the Myriad X graph compiler.</source>
        <translation>Myriad X 图编译器的调试器。</translation>
    </message>
    <message>
        <source>Run the passes only as far as this one.</source>
        <translation>只运行到此 Pass 为止。</translation>
    </message>
    <message>
        <source>Select this stage, layer or tensor.</source>
        <translation>选择此阶段、层或张量。</translation>
    </message>
    <message>
        <source>Show this panel: %1.</source>
        <translation>显示此面板：%1。</translation>
    </message>
    <message>
        <source>Wait until all work is drawn, save the window, and exit.</source>
        <translation>等待全部绘制完成，保存窗口图像后退出。</translation>
    </message>
    <message>
        <source>A model, a blob, a folder of dumps or a project; by default the bundled sample.</source>
        <translation>模型、blob、转储文件夹或项目；默认为自带的示例。</translation>
    </message>
    <message>
        <source>There is no display. Use stagescope-cli, or save the window with --screenshot.</source>
        <translation>没有显示器。请使用 stagescope-cli，或用 --screenshot 保存窗口。</translation>
    </message>
</context>
<context>
    <name>Purposes</name>
    <message>
        <source>Puts a tile in its place: %1</source>
        <translation>将分块放到其位置：%1</translation>
    </message>
    <message>
        <source>Fills a concatenation: %1</source>
        <translation>填入拼接：%1</translation>
    </message>
    <message>
        <source>Takes a part out: %1</source>
        <translation>取出一部分：%1</translation>
    </message>
    <message>
        <source>Makes room in CMX: %1</source>
        <translation>在 CMX 中腾出空间：%1</translation>
    </message>
    <message>
        <source>Changes the strides: %1</source>
        <translation>改变步幅：%1</translation>
    </message>
    <message>
        <source>Aligns it for the engine: %1</source>
        <translation>为引擎对齐：%1</translation>
    </message>
    <message>
        <source>Serves an input or output: %1</source>
        <translation>用于输入或输出：%1</translation>
    </message>
    <message>
        <source>Serves a loop: %1</source>
        <translation>用于循环：%1</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>%1 is not a regular expression: %2</source>
        <translation>%1 不是正则表达式：%2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Error against depth</source>
        <translation>误差随深度的变化</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off; %3: %4 off</source>
        <translation>输出 %1：模拟器偏差 %2；%3：偏差 %4</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off</source>
        <translation>输出 %1：模拟器偏差 %2</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>结论：%1</translation>
    </message>
    <message>
        <source>First bad stage: %1 (%2) of layer %3, on %4</source>
        <translation>第一个出错的阶段：层 %3 的 %1（%2），输入为 %4</translation>
    </message>
    <message>
        <source>Cause: %1: %2</source>
        <translation>原因：%1：%2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>worst input</source>
        <translation>最差输入</translation>
    </message>
    <message>
        <source>health</source>
        <translation>状况</translation>
    </message>
    <message>
        <source>severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Warning: %1. %2</source>
        <translation>警告：%1。%2</translation>
    </message>
    <message numerus="yes">
        <source>    and %n more line(s)</source>
        <translation>
            <numerusform>    另有 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>its rows were paired, since those with nearly equal scores may come in any order</source>
        <translation>已对其各行进行配对，因为得分几乎相等的行可能以任意顺序出现</translation>
    </message>
    <message>
        <source>so the tensors that feed the decision are judged: the worst, of %1, is %2 off</source>
        <translation>因此改为评判作为决策输入的张量：最差的来自 %1，偏差为 %2</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Errors are relative L2 errors. The simulator is held against the FP32 reference, and a device against the simulator. A stage&apos;s own error is that of the stage alone.</source>
        <translation>误差均为相对 L2 误差。模拟器与 FP32 参考对比，设备与模拟器对比。阶段自身的误差是指该阶段单独产生的误差。</translation>
    </message>
    <message>
        <source>%1, at worst, on %2</source>
        <translation>%1（最差情况，出现在 %2）</translation>
    </message>
</context>
<context>
    <name>ResourceCharts</name>
    <message>
        <source>execution order</source>
        <translation>执行顺序</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>DDR scratch (BSS): %1</source>
        <translation>DDR 暂存区（BSS）：%1</translation>
    </message>
    <message>
        <source>%1
%2: SHAVEs wanted %3, given %4</source>
        <translation>%1
%2：SHAVE 需求 %3，分得 %4</translation>
    </message>
    <message>
        <source>It runs beside %1.</source>
        <translation>它与 %1 并行运行。</translation>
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
%3，偏移 %4
写入者：%5</translation>
    </message>
    <message>
        <source>CMX: %1 in slices of 128 KiB</source>
        <translation>CMX：%1，每个切片 128 KiB</translation>
    </message>
    <message>
        <source>SHAVEs: %1</source>
        <translation>SHAVE：%1</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已分得</translation>
    </message>
    <message>
        <source>wanted but not given</source>
        <translation>需要但未分得</translation>
    </message>
    <message>
        <source>its CMX slice holds tensors</source>
        <translation>其 CMX 切片存放着张量</translation>
    </message>
    <message>
        <source>runs beside hardware</source>
        <translation>与硬件并行</translation>
    </message>
    <message>
        <source>It lies in the CMX slices of these SHAVEs.</source>
        <translation>它位于这些 SHAVE 的 CMX 切片中。</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Intel&apos;s fault</source>
        <translation>Intel 的缺陷</translation>
    </message>
    <message>
        <source>Intel&apos;s fault, corrected</source>
        <translation>Intel 的缺陷，已纠正</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>It has a breakpoint.</source>
        <translation>它设有断点。</translation>
    </message>
    <message>
        <source>breakpoint, off</source>
        <translation>断点，已关闭</translation>
    </message>
    <message>
        <source>Its breakpoint is off.</source>
        <translation>它的断点已关闭。</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>The network is cut after %1.</source>
        <translation>网络在 %1 之后被截断。</translation>
    </message>
</context>
<context>
    <name>TaskReport</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>一致</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n picture(s) on which the sources agree at least as well.</source>
        <translation>
            <numerusform>已略去 %n 张图片，各来源在这些图片上的一致程度不低于以上图片。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskText</name>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>未检测到任何内容</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Pixel agreement of %1, %2 against %3: %4</source>
        <translation>%1 的像素一致率，%2对比%3：%4</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: neither has a box</source>
        <translation>%1 的框一致率，%2对比%3：两者都没有框</translation>
    </message>
    <message>
        <source>Top-1 agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 的 Top-1 一致率，%2对比%3：%4（%5）</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 的框一致率，%2对比%3：%4（%5）</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: neither has a point</source>
        <translation>%1 的点一致率，%2对比%3：双方都没有点</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>%1 的点一致率，%2对比%3：%4（%5）</translation>
    </message>
    <message numerus="yes">
        <source>%1; near-ties decided %n of the rest</source>
        <translation>
            <numerusform>%1；其余的有 %n 个由近似平局决定</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Click to see its values.</source>
        <translation>点击可查看其数值。</translation>
    </message>
    <message>
        <source>Double-click to open or close its stages.</source>
        <translation>双击可展开或折叠其阶段。</translation>
    </message>
    <message>
        <source>Double-click to open its layers.</source>
        <translation>双击可展开其中的层。</translation>
    </message>
    <message>
        <source>These are the largest sizes. Those at run time are in %1.</source>
        <translation>这些是最大尺寸。运行时的尺寸存于 %1。</translation>
    </message>
    <message>
        <source>It holds the sizes that other tensors have at run time.</source>
        <translation>它存放其他张量在运行时的尺寸。</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加显示</translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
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
        <translation>未打开模型</translation>
    </message>
    <message>
        <source>Drop a model here: an IR, an ONNX file, a blob or a project.</source>
        <translation>请将模型拖放到此处：IR、ONNX 文件、blob 或项目。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>Not all passes have run.</source>
        <translation>还有 Pass 尚未运行。</translation>
    </message>
    <message>
        <source>This is a sample. Drop your model here.</source>
        <translation>这是示例。请将您的模型拖放到此处。</translation>
    </message>
    <message>
        <source>Tried with the remedy: %1</source>
        <translation>已试用解决办法：%1</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>正在尝试解决办法…</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>It cannot run on the device</source>
        <translation>无法在设备上运行</translation>
    </message>
    <message>
        <source>Comparing on the stick…</source>
        <translation>正在计算棒上比较…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>It compiles</source>
        <translation>可以编译</translation>
    </message>
    <message>
        <source>Without its weights it can be neither compared nor saved as a blob.</source>
        <translation>缺少权重，既无法比较，也无法保存为 blob。</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>没有结论</translation>
    </message>
    <message>
        <source>It was compiled elsewhere</source>
        <translation>它是在别处编译的</translation>
    </message>
    <message>
        <source>Its results have not been checked. Compare it, or drop a picture here to compare on that.</source>
        <translation>其结果尚未检查。请进行比较，或将图片拖放到此处并用它比较。</translation>
    </message>
    <message>
        <source>A warning on %1</source>
        <translation>关于 %1 的警告</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>尚未比较</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Simulator and %1</source>
        <translation>模拟器和%1</translation>
    </message>
    <message>
        <source>Simulator, and %1 on %2</source>
        <translation>模拟器，以及%1（%2）</translation>
    </message>
    <message>
        <source>Differs: %1 in %2</source>
        <translation>不一致：%2 中出现%1</translation>
    </message>
    <message>
        <source>This verdict is stale</source>
        <translation>此结论已过时</translation>
    </message>
    <message>
        <source>The input or the settings of the comparison have changed. Before that: %1</source>
        <translation>比较的输入或设置已更改。更改之前：%1</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Only the simulator matches</source>
        <translation>仅模拟器一致</translation>
    </message>
    <message>
        <source>The stick differed or failed last time, and has had no part in this comparison.</source>
        <translation>计算棒上次结果不一致或运行失败，且未参与本次比较。</translation>
    </message>
    <message>
        <source>Match, with a warning</source>
        <translation>一致，但有警告</translation>
    </message>
    <message>
        <source>The outputs are at most %1 off.</source>
        <translation>输出的偏差最多为 %1。</translation>
    </message>
    <message>
        <source>The outputs&apos; error was %1 before, and is %2 now.</source>
        <translation>输出的误差之前为 %1，现在为 %2。</translation>
    </message>
    <message>
        <source>The predicted FPS was %1.</source>
        <translation>之前的预测 FPS 为 %1。</translation>
    </message>
    <message>
        <source>made-up input</source>
        <translation>合成输入</translation>
    </message>
    <message>
        <source>Held only against the blob itself in FP32</source>
        <translation>仅与以 FP32 运行的 blob 自身比较</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>显示整个图</translation>
    </message>
    <message>
        <source>Open all layers</source>
        <translation>展开所有层</translation>
    </message>
    <message>
        <source>Close all layers</source>
        <translation>折叠所有层</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Lay out from left to right</source>
        <translation>从左到右布局</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Trace upstream</source>
        <translation>追踪上游</translation>
    </message>
    <message>
        <source>Trace downstream</source>
        <translation>追踪下游</translation>
    </message>
    <message>
        <source>Show only the neighbours</source>
        <translation>只显示相邻节点</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>着色：%1</translation>
    </message>
    <message>
        <source>Close what is around the selection</source>
        <translation>折叠所选项所在的组</translation>
    </message>
    <message>
        <source>Fold blocks and tiles</source>
        <translation>折叠块和分块</translation>
    </message>
    <message>
        <source>Wrap long chains</source>
        <translation>长链换行</translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>%1面板</translation>
    </message>
    <message>
        <source>Hide the panels below</source>
        <translation>隐藏下方面板</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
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
        <translation>硬件</translation>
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
        <translation>无开销</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>源层</translation>
    </message>
    <message>
        <source>HW</source>
        <translation>HW</translation>
    </message>
    <message>
        <source>free</source>
        <translation>无开销</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>needs none</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>needs one</source>
        <translation>需要一个</translation>
    </message>
    <message>
        <source>wants two, needs one</source>
        <translation>希望两个，至少一个</translation>
    </message>
    <message>
        <source>takes what is free</source>
        <translation>使用全部空闲的</translation>
    </message>
    <message>
        <source>needs all</source>
        <translation>需要全部</translation>
    </message>
    <message>
        <source>not allocated yet</source>
        <translation>尚未分配</translation>
    </message>
    <message>
        <source>DDR (BSS)</source>
        <translation>DDR (BSS)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已替换</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>还有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>正在尝试解决办法…</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>分块 %1</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>%1 FPS (%2 to %3)</source>
        <translation>%1 FPS（%2 至 %3）</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>in-use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>left-booted</source>
        <translation>仍在启动状态</translation>
    </message>
    <message>
        <source>no-permission</source>
        <translation>无权限</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>无法访问</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>上溢</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>下溢</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>good</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>计算棒</translation>
    </message>
    <message>
        <source>virtual stick</source>
        <translation>虚拟计算棒</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>相机</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>--extra-slices takes a whole number, not &quot;{0}&quot;</source>
        <translation>--extra-slices 需要整数，而不是“{0}”</translation>
    </message>
    <message>
        <source>--format takes json, text, dot or svg, not &quot;{0}&quot;</source>
        <translation>--format 只接受 json、text、dot 或 svg，而不是“{0}”</translation>
    </message>
    <message>
        <source>--language takes system or one of {0}, not &quot;{1}&quot;</source>
        <translation>--language 只接受 system 或 {0} 之一，而不是“{1}”</translation>
    </message>
    <message>
        <source>--rescale needs the network&apos;s IR: a blob is compiled already</source>
        <translation>--rescale 需要网络的 IR：blob 已经编译过了</translation>
    </message>
    <message>
        <source>-d must be MYRIAD, not &quot;{0}&quot;</source>
        <translation>-d 必须是 MYRIAD，而不是“{0}”</translation>
    </message>
    <message>
        <source>A container must see all of the USB bus, because the stick comes back as a new device when it boots: start it with -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos;. A virtual machine must pass both 03e7:2485 and 03e7:f63b through.</source>
        <translation>容器必须能看到整条 USB 总线，因为计算棒启动后会作为新设备重新出现：请用 -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos; 启动容器。虚拟机必须同时直通 03e7:2485 和 03e7:f63b。</translation>
    </message>
    <message>
        <source>A packet of {0} bytes is too short.</source>
        <translation>{0} 字节的数据包太短。</translation>
    </message>
    <message>
        <source>Adds a Pad stage where the hardware engine cannot do the padding itself.</source>
        <translation>在硬件引擎自己无法填充之处添加 Pad 阶段。</translation>
    </message>
    <message>
        <source>Adds to each stage&apos;s name where its inputs and outputs are, DDR or CMX.</source>
        <translation>在每个阶段的名称中注明其输入和输出位于 DDR 还是 CMX。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>Change the layer to a form that the stick accepts, or compute it on the host.</source>
        <translation>请将该层改为计算棒接受的形式，或在主机上计算。</translation>
    </message>
    <message>
        <source>Change the layer&apos;s types or ports to those that the stick accepts.</source>
        <translation>请将该层的类型或端口改为计算棒接受的。</translation>
    </message>
    <message>
        <source>Check that the device got the same inputs. Compare again with --accumulate FP16, since it may keep its sums in FP16.</source>
        <translation>请确认设备得到的是相同的输入。设备可能以 FP16 累加，请用 --accumulate FP16 再比较一次。</translation>
    </message>
    <message>
        <source>Check the model&apos;s conversion to IR at this layer or before it, and that the expected tensors come from the same inputs.</source>
        <translation>请检查模型在此层或之前转换为 IR 的过程，并确认预期张量来自相同的输入。</translation>
    </message>
    <message>
        <source>Checks that every stage got the dims orders, strides and SHAVEs that it asked for.</source>
        <translation>检查每个阶段是否得到了它要求的维度顺序、步幅和 SHAVE。</translation>
    </message>
    <message>
        <source>Checks that every stage has the ports and element types that it accepts.</source>
        <translation>检查每个阶段的端口和元素类型是否是它所接受的。</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each convolution and deconvolution that the hardware engine did not take.</source>
        <translation>为硬件引擎未接手的每个卷积和反卷积选择 SHAVE 例程。</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each pooling and fully connected stage that the hardware engine did not take.</source>
        <translation>为硬件引擎未接手的每个池化和全连接阶段选择 SHAVE 例程。</translation>
    </message>
    <message numerus="yes">
        <source>Compiling for {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Compiling for {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>正在为 {0} 个 SHAVE 编译</numerusform>
        </translation>
    </message>
    <message>
        <source>Computes prior boxes now, and keeps them as constants.</source>
        <translation>现在就计算先验框，并保存为常量。</translation>
    </message>
    <message>
        <source>Computes what does not depend on the inputs, and rewrites operations that are newer than the compiler.</source>
        <translation>计算不依赖输入的部分，并改写比编译器新的运算。</translation>
    </message>
    <message>
        <source>Cuts convolutions, poolings and fully connected layers into tiles that fit the hardware engine and CMX, or leaves them to the SHAVEs.</source>
        <translation>将卷积、池化和全连接层切成适合硬件引擎和 CMX 的分块，或留给 SHAVE。</translation>
    </message>
    <message>
        <source>Express it in layers that the stick has, or compute it on the host.</source>
        <translation>请用计算棒支持的层来表达它，或在主机上计算。</translation>
    </message>
    <message>
        <source>Finds activations, normalisations and padding that are spelt out in several layers.</source>
        <translation>找出用多个层展开写成的激活、归一化和填充。</translation>
    </message>
    <message>
        <source>Found the stick {0}</source>
        <translation>找到计算棒 {0}</translation>
    </message>
    <message>
        <source>Found the virtual stick {0}</source>
        <translation>找到虚拟计算棒 {0}</translation>
    </message>
    <message>
        <source>Gives a 1x1 convolution the row length in its alt_width attribute, with which it may tile better.</source>
        <translation>让 1x1 卷积采用其 alt_width 属性中的行长，这样或许更利于分块。</translation>
    </message>
    <message>
        <source>Gives convolutions and matrix products their weights and biases to hold.</source>
        <translation>让卷积和矩阵乘法自己持有权重和偏置。</translation>
    </message>
    <message>
        <source>Gives each network output that other stages read a separate tensor and a Copy.</source>
        <translation>为每个被其他阶段读取的网络输出添加单独的张量和一个 Copy。</translation>
    </message>
    <message>
        <source>Gives every tensor its address, and every stage its SHAVEs.</source>
        <translation>为每个张量分配地址，为每个阶段分配 SHAVE。</translation>
    </message>
    <message>
        <source>Gives every tensor the dims order and strides that its stages need, adding a Permute or Copy where they disagree.</source>
        <translation>为每个张量设定其阶段所需的维度顺序和步幅，在要求冲突处添加 Permute 或 Copy。</translation>
    </message>
    <message>
        <source>Gives inserted stages the shapes that are computed at run time. A static network has none.</source>
        <translation>将运行时计算的形状传给插入的阶段。静态网络中没有这类形状。</translation>
    </message>
    <message>
        <source>Gives the remaining layers the types and attributes that stages are made from.</source>
        <translation>为其余的层赋予生成阶段所需的类型和属性。</translation>
    </message>
    <message>
        <source>Graph command {0} cannot have {1} bytes.</source>
        <translation>图命令 {0} 不能有 {1} 字节。</translation>
    </message>
    <message>
        <source>Graphviz cannot draw the graph</source>
        <translation>Graphviz 无法绘制此图</translation>
    </message>
    <message>
        <source>Graphviz cannot lay out the graph</source>
        <translation>Graphviz 无法为此图布局</translation>
    </message>
    <message>
        <source>IR version {0} is not supported; versions 2 to 7, 10 and 11 are</source>
        <translation>不支持 IR 版本 {0}；支持的版本是 2 到 7、10 和 11</translation>
    </message>
    <message>
        <source>If memory is short, use a smaller input, or shorten the skip connections that pass this stage.</source>
        <translation>如果内存不足，请使用更小的输入，或缩短跨过此阶段的跳跃连接。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler has tile sizes tuned for this shape</source>
        <translation>Intel 的编译器有针对此形状调优的分块尺寸</translation>
    </message>
    <message>
        <source>It is back as {0}</source>
        <translation>它已作为 {0} 重新出现</translation>
    </message>
    <message>
        <source>Keep neighbouring layers on the same engine, prefer widths that are a multiple of 8, and concatenate along channels.</source>
        <translation>请让相邻层使用同一引擎，尽量使宽度为 8 的倍数，并沿通道拼接。</translation>
    </message>
    <message>
        <source>Lets hardware stages write straight into a concatenation, without a Copy, wherever it fits in CMX.</source>
        <translation>只要放得进 CMX，就让硬件阶段直接写入拼接结果，省去 Copy。</translation>
    </message>
    <message>
        <source>Limits the input of each Exp, so that its result stays finite in FP16.</source>
        <translation>限制每个 Exp 的输入，使其结果在 FP16 中保持有限。</translation>
    </message>
    <message>
        <source>Look at the error against depth for layers that subtract nearly equal values or magnify small ones, and compare on real inputs. If the error is acceptable, raise --tolerance.</source>
        <translation>请查看误差随深度的变化，找出将几乎相等的值相减或放大微小值的层，并用真实输入比较。如果误差可以接受，请调高 --tolerance。</translation>
    </message>
    <message>
        <source>Looking for a stick</source>
        <translation>正在查找计算棒</translation>
    </message>
    <message>
        <source>Looking for the pass at fault</source>
        <translation>正在查找有问题的 Pass</translation>
    </message>
    <message>
        <source>Lowers each layer to the stick&apos;s stages, and its tensors to FP16 data.</source>
        <translation>将每一层转换为计算棒的阶段，将其张量转换为 FP16 数据。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST or MYRIAD_HW_WHITE_LIST keeps it off the hardware</source>
        <translation>MYRIAD_HW_BLACK_LIST 或 MYRIAD_HW_WHITE_LIST 不让它使用硬件</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT allows a stage {0} descriptors</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT 允许每个阶段有 {0} 个描述符</translation>
    </message>
    <message>
        <source>Marks the names of stages with tiny outputs, so that they stand out in timings.</source>
        <translation>标记输出极小的阶段的名称，使其在计时结果中一目了然。</translation>
    </message>
    <message>
        <source>Merges a Bias and the ReLU that follows it into one stage.</source>
        <translation>将 Bias 及其后的 ReLU 合并为一个阶段。</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the element-wise stage before it.</source>
        <translation>将 ReLU 或 Clamp 合并到它前面的逐元素阶段中。</translation>
    </message>
    <message>
        <source>Merges a ReLU, a Clamp or a max pooling into the hardware stage before it.</source>
        <translation>将 ReLU、Clamp 或最大池化合并到它前面的硬件阶段中。</translation>
    </message>
    <message>
        <source>Merges activations into element-wise stages early if shapes are computed at run time. A static network waits for the later pass.</source>
        <translation>若形状在运行时计算，则提前将激活合并到逐元素阶段中。静态网络留待后面的 Pass 处理。</translation>
    </message>
    <message>
        <source>Merges chains of constant sums and products, and moves factors into weights.</source>
        <translation>合并成串的常量加法和乘法，并将因子并入权重。</translation>
    </message>
    <message>
        <source>Merges each run of Permute stages into one, or into a Copy or Reshape if they cancel out.</source>
        <translation>将每串连续的 Permute 阶段合并为一个；若相互抵消，则变为 Copy 或 Reshape。</translation>
    </message>
    <message>
        <source>Merges fully connected stages that are the only readers of one tensor.</source>
        <translation>若一个张量只被全连接阶段读取，则合并这些阶段。</translation>
    </message>
    <message>
        <source>Moves a ReLU or max pooling that follows a concatenation of channels to before it.</source>
        <translation>将通道拼接之后的 ReLU 或最大池化移到拼接之前。</translation>
    </message>
    <message>
        <source>Moves activations ahead of the copies, permutations and reshapes that precede them.</source>
        <translation>将激活移到它前面的复制、置换和重塑之前。</translation>
    </message>
    <message>
        <source>Moves the transposition of a GEMM&apos;s first matrix into a Permute stage.</source>
        <translation>将 GEMM 第一个矩阵的转置移到一个 Permute 阶段中。</translation>
    </message>
    <message>
        <source>Multiplies tensors that are too large or too small for FP16 by a power of two, and takes it out again, in the weights where it can.</source>
        <translation>将对 FP16 来说太大或太小的张量乘以 2 的幂，之后再还原，尽可能在权重中完成。</translation>
    </message>
    <message>
        <source>No firmware was found. {0}</source>
        <translation>没有找到固件。{0}</translation>
    </message>
    <message>
        <source>No firmware was found; only the virtual stick can do without. {0}</source>
        <translation>没有找到固件；只有虚拟计算棒可以不用固件。{0}</translation>
    </message>
    <message>
        <source>No free stick is called {0}. The sticks are: {1}.</source>
        <translation>没有名为 {0} 的空闲计算棒。现有的计算棒：{1}。</translation>
    </message>
    <message>
        <source>No plugin reads {0}.</source>
        <translation>没有插件能读取 {0}。</translation>
    </message>
    <message>
        <source>No stick is called {0}.</source>
        <translation>没有名为 {0} 的计算棒。</translation>
    </message>
    <message>
        <source>No stick is free.</source>
        <translation>没有空闲的计算棒。</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2, or try this under stagescope-virtual-stick. {0}</source>
        <translation>未找到计算棒。请插入 Neural Compute Stick 2，或在 stagescope-virtual-stick 下尝试。{0}</translation>
    </message>
    <message>
        <source>Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.</source>
        <translation>为每个硬件阶段配一个与之无关的 SHAVE 或 DMA 阶段，使两者同时运行。</translation>
    </message>
    <message>
        <source>Put a Convert to a type that it accepts before {0}, or change the type where it comes from.</source>
        <translation>请在 {0} 之前加一个 Convert，转换为它接受的类型，或在源头更改类型。</translation>
    </message>
    <message>
        <source>Puts the channels of each input innermost, which suits the SHAVE kernels.</source>
        <translation>将每个输入的通道放在最内层，以适合 SHAVE 内核。</translation>
    </message>
    <message>
        <source>Puts the hardware engine&apos;s tensors in the fast CMX memory, and copies out to DDR what does not fit.</source>
        <translation>将硬件引擎的张量放入高速的 CMX 内存，放不下的则复制到 DDR。</translation>
    </message>
    <message>
        <source>Reading the stages&apos; outputs</source>
        <translation>正在读取各阶段的输出</translation>
    </message>
    <message>
        <source>Removes conversions that change nothing, or whose result is not used.</source>
        <translation>移除不起作用或结果未被使用的类型转换。</translation>
    </message>
    <message>
        <source>Removes layers that change nothing, and merges slices, transposes and reshapes.</source>
        <translation>移除不起作用的层，并合并切片、转置和重塑。</translation>
    </message>
    <message>
        <source>Repeats the body of each loop once for every turn.</source>
        <translation>将每个循环的循环体按迭代次数展开。</translation>
    </message>
    <message>
        <source>Repeats the stages that cannot take a batch for each item, written out or in a loop.</source>
        <translation>对不能处理批的阶段，按样本逐一展开或循环重复。</translation>
    </message>
    <message>
        <source>Replaces a concatenation of constants with one constant.</source>
        <translation>将常量的拼接替换为一个常量。</translation>
    </message>
    <message>
        <source>Replaces the four stages of a concatenated ReLU after a convolution with one.</source>
        <translation>将卷积之后拼接式 ReLU 的四个阶段替换为一个。</translation>
    </message>
    <message>
        <source>Reverses the axes of shapes that are computed at run time. A static network has none.</source>
        <translation>反转运行时计算的形状的各轴。静态网络中没有这类形状。</translation>
    </message>
    <message>
        <source>Running on the stick</source>
        <translation>正在计算棒上运行</translation>
    </message>
    <message>
        <source>Running on the virtual stick</source>
        <translation>正在虚拟计算棒上运行</translation>
    </message>
    <message>
        <source>Running {0}</source>
        <translation>正在运行 {0}</translation>
    </message>
    <message>
        <source>Scales small weights up by a power of two for the hardware engine, and the results down again.</source>
        <translation>为硬件引擎将较小的权重放大 2 的幂倍，再将结果缩小回去。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Spells out operations that the device lacks in terms of simpler ones.</source>
        <translation>用更简单的运算展开设备不具备的运算。</translation>
    </message>
    <message>
        <source>Spells out what later operation sets added, and narrows integers to 32 bits.</source>
        <translation>展开较新的算子集新增的内容，并将整数收窄为 32 位。</translation>
    </message>
    <message>
        <source>Splits a convolution and the pooling after it over channels, so that the tensor between them fits in CMX.</source>
        <translation>沿通道拆分卷积及其后的池化，使两者之间的张量放得进 CMX。</translation>
    </message>
    <message>
        <source>Splits each convolution with a 16x1 kernel into two that fit the hardware engine.</source>
        <translation>将卷积核为 16x1 的卷积拆分为两个适合硬件引擎的卷积。</translation>
    </message>
    <message>
        <source>Splits each grouped convolution or deconvolution that is not depthwise into one stage for each group.</source>
        <translation>将非逐通道的分组卷积或反卷积拆分为每组一个阶段。</translation>
    </message>
    <message>
        <source>Splits hardware stages over their output channels, so that more SHAVE work can run beside them.</source>
        <translation>沿输出通道拆分硬件阶段，使更多 SHAVE 工作能与之并行。</translation>
    </message>
    <message>
        <source>Stagescope cannot yet simulate GatherElements with row indices</source>
        <translation>Stagescope 尚不能模拟带行索引的 GatherElements</translation>
    </message>
    <message>
        <source>Stagescope does not yet support the types of these layers: {0}</source>
        <translation>Stagescope 尚不支持这些层的类型：{0}</translation>
    </message>
    <message>
        <source>Stagescope does not yet support this type of layer</source>
        <translation>Stagescope 尚不支持这种类型的层</translation>
    </message>
    <message>
        <source>Takes the batch out of the inputs: the device runs the network once for each item.</source>
        <translation>从输入中去掉批：设备对每个样本各运行一次网络。</translation>
    </message>
    <message>
        <source>Tells the start of each loop how many stages to repeat.</source>
        <translation>告诉每个循环的起点要重复多少个阶段。</translation>
    </message>
    <message>
        <source>The blob wants at least {0} MiB of memory, but the stick has {1} MiB. Try a smaller --shape, or cut the network with --output.</source>
        <translation>blob 至少需要 {0} MiB 内存，但计算棒只有 {1} MiB。请尝试更小的 --shape，或用 --output 截断网络。</translation>
    </message>
    <message numerus="yes">
        <source>The blob wants {0} SHAVEs and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.</source>
        <extracomment>{0} is the count. Singular: &quot;The blob wants {0} SHAVE and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.&quot;</extracomment>
        <translation>
            <numerusform>blob 需要 {0} 个 SHAVE 和 {1} 个 CMX 切片，但计算棒只有 {2} 个和 {3} 个。请用更小的 --shaves 和 --cmx-slices 编译。</numerusform>
        </translation>
    </message>
    <message>
        <source>The device&apos;s Copy and Permute stages both change what they copy, so no stage&apos;s figures can be trusted.</source>
        <translation>设备的 Copy 和 Permute 阶段都会改变所复制的内容，因此各阶段的数据均不可信。</translation>
    </message>
    <message>
        <source>The device&apos;s Copy stage changes what it copies, so the stages were read through Permute stages.</source>
        <translation>设备的 Copy 阶段会改变所复制的内容，因此改用 Permute 阶段读取各阶段。</translation>
    </message>
    <message>
        <source>The file has opset {0}. Its operators are read as those of opset {1}.</source>
        <translation>该文件使用 opset {0}。其算子将按 opset {1} 读取。</translation>
    </message>
    <message>
        <source>The link is up</source>
        <translation>链路已建立</translation>
    </message>
    <message>
        <source>The network as it was read.</source>
        <translation>读入时的网络。</translation>
    </message>
    <message>
        <source>The plugin {0} cannot be loaded: {1}</source>
        <translation>无法加载插件 {0}：{1}</translation>
    </message>
    <message>
        <source>The plugin {0} failed and gave no reason.</source>
        <translation>插件 {0} 失败，且未给出原因。</translation>
    </message>
    <message>
        <source>The plugin {0} failed: {1}</source>
        <translation>插件 {0} 失败：{1}</translation>
    </message>
    <message>
        <source>The plugin {0} found nothing in {1}.</source>
        <translation>插件 {0} 在 {1} 中没有找到任何内容。</translation>
    </message>
    <message>
        <source>The plugin {0} made no target.</source>
        <translation>插件 {0} 没有创建目标。</translation>
    </message>
    <message>
        <source>The plugin {0} must name a target that no other plugin has.</source>
        <translation>插件 {0} 必须指定一个其他插件未使用的目标名。</translation>
    </message>
    <message>
        <source>The plugin {0} was built for {1}, but this Stagescope has {2}. Build it again.</source>
        <translation>插件 {0} 是为 {1} 构建的，而此 Stagescope 提供的是 {2}。请重新构建。</translation>
    </message>
    <message>
        <source>The program as the file holds it.</source>
        <translation>文件中保存的程序。</translation>
    </message>
    <message>
        <source>The stick can run it: compile with Intel&apos;s compile_tool, and open the blob.</source>
        <translation>计算棒可以运行它：请用 Intel 的 compile_tool 编译，再打开 blob。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it reports other inputs, outputs or stages than the blob has.</source>
        <translation>计算棒在{0}时失败：它报告的输入、输出或阶段与 blob 的不符。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it sent {1} bytes where {2} were due.</source>
        <translation>计算棒在{0}时失败：应发送 {2} 字节，却发送了 {1} 字节。</translation>
    </message>
    <message>
        <source>The stick failed while {0}: {1}</source>
        <translation>计算棒在{0}时失败：{1}</translation>
    </message>
    <message>
        <source>The stick has left the bus to start the firmware</source>
        <translation>计算棒已离开总线以启动固件</translation>
    </message>
    <message>
        <source>The stick has no endpoint to which firmware could be sent.</source>
        <translation>计算棒没有可用于发送固件的端点。</translation>
    </message>
    <message>
        <source>The stick {0} cannot be opened ({1}). Unplug it, and plug it in again.</source>
        <translation>无法打开计算棒 {0}（{1}）。请拔下后重新插入。</translation>
    </message>
    <message>
        <source>The stick {0} did not restart. Unplug it, and plug it in again.</source>
        <translation>计算棒 {0} 没有重启。请拔下后重新插入。</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another part of this program.</source>
        <translation>计算棒 {0} 正被本程序的另一部分使用。</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another program. Close that program.</source>
        <translation>计算棒 {0} 正被另一个程序使用。请关闭该程序。</translation>
    </message>
    <message>
        <source>The stick {0} is listed, but {1} is missing. {2}</source>
        <translation>计算棒 {0} 已列出，但缺少 {1}。{2}</translation>
    </message>
    <message>
        <source>The stick {0} took the firmware, but did not come back (reappear on USB) within {1} s. {2} Otherwise the firmware file may be damaged, or the port may give too little power.</source>
        <translation>计算棒 {0} 接收了固件，但在 {1} 秒内没有重新出现在 USB 上。{2}此外，也可能是固件文件已损坏或端口供电不足。</translation>
    </message>
    <message>
        <source>The stick {0} was left booted by a program that has ended. Reset it, or unplug it and plug it in again.</source>
        <translation>某个已结束的程序使计算棒 {0} 仍处于启动状态。请将其复位，或拔下后重新插入。</translation>
    </message>
    <message>
        <source>The stick&apos;s firmware is Intel&apos;s, and Stagescope may not ship it. Get it with
    {0}
and give the .whl file, as it is, to --firmware.</source>
        <translation>计算棒的固件归 Intel 所有，Stagescope 不能附带。请用以下命令获取：
    {0}
然后将 .whl 文件原样传给 --firmware。</translation>
    </message>
    <message>
        <source>There is no graph command {0}.</source>
        <translation>没有图命令 {0}。</translation>
    </message>
    <message>
        <source>There is no target &quot;{0}&quot;; the targets are {1}.</source>
        <translation>没有目标“{0}”；可用的目标有 {1}。</translation>
    </message>
    <message>
        <source>Try another stick, or Intel&apos;s 2021.4.2 firmware. If the fault stays, replace layer {0}.</source>
        <translation>请换一个计算棒，或使用 Intel 的 2021.4.2 固件。如果故障依旧，请替换层 {0}。</translation>
    </message>
    <message>
        <source>Turns a depthwise convolution into full ones over groups of channels, which the hardware engine can run.</source>
        <translation>将逐通道卷积转换为按通道分组的完整卷积，以便硬件引擎运行。</translation>
    </message>
    <message>
        <source>Turns a loop over one LSTM cell into an LSTM sequence.</source>
        <translation>将只含一个 LSTM 单元的循环转换为 LSTM 序列。</translation>
    </message>
    <message>
        <source>Turns concatenations, splits, crops and reshapes into views of one buffer, adding a Copy where a tensor cannot be a view.</source>
        <translation>将拼接、拆分、裁剪和重塑变为同一缓冲区的视图，在张量不能成为视图之处添加 Copy。</translation>
    </message>
    <message>
        <source>Turns deconvolutions into an upsampling and a convolution, which the hardware engine can run.</source>
        <translation>将反卷积转换为上采样加卷积，以便硬件引擎运行。</translation>
    </message>
    <message>
        <source>Turns each dilated convolution into dense ones over interleaved parts of its input, for the hardware engine.</source>
        <translation>为硬件引擎将每个空洞卷积转换为对输入各交错部分的普通卷积。</translation>
    </message>
    <message>
        <source>Turns each global average pooling that the hardware engine did not take into a reduction.</source>
        <translation>将硬件引擎未接手的全局平均池化转换为归约。</translation>
    </message>
    <message>
        <source>Turns each three-dimensional convolution into sums of two-dimensional ones.</source>
        <translation>将每个三维卷积转换为二维卷积之和。</translation>
    </message>
    <message>
        <source>Turns each three-dimensional pooling into two-dimensional ones and element-wise stages.</source>
        <translation>将每个三维池化转换为二维池化和逐元素阶段。</translation>
    </message>
    <message>
        <source>Turns fully connected stages into convolutions, which the hardware engine runs faster.</source>
        <translation>将全连接阶段转换为卷积，硬件引擎运行卷积更快。</translation>
    </message>
    <message>
        <source>Turns sums and products into ScaleShift, Power and Eltwise layers.</source>
        <translation>将加法和乘法转换为 ScaleShift、Power 和 Eltwise 层。</translation>
    </message>
    <message>
        <source>Unless the layer saturates there anyway, change the model so that these values are within FP16&apos;s range, or cut the network before them with --output and do the rest on the host.</source>
        <translation>除非该层在此处本来就会饱和，否则请修改模型使这些值处于 FP16 范围内，或用 --output 在它们之前截断网络，其余部分在主机上完成。</translation>
    </message>
    <message>
        <source>Uploaded {0} ({1} bytes, release {2})</source>
        <translation>已上传 {0}（{1} 字节，版本 {2}）</translation>
    </message>
    <message>
        <source>With taps, the device gave another result for {0} than without, so the stages&apos; figures may not be those of the run without taps.</source>
        <translation>加探针后，设备给出的 {0} 与不加时不同，因此各阶段的数据可能与无探针运行时不同。</translation>
    </message>
    <message>
        <source>Writes the descriptors that the hardware engine runs.</source>
        <translation>写出硬件引擎要运行的描述符。</translation>
    </message>
    <message>
        <source>You have no permission to open {0}, the stick {1}. Install Stagescope&apos;s udev rule; over SSH, also join the group plugdev.</source>
        <translation>您没有权限打开 {0}（计算棒 {1}）。请安装 Stagescope 的 udev 规则；若通过 SSH 使用，还需加入 plugdev 组。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list of numbers such as 123.7,116.3,103.5</source>
        <translation>“{0}”不是形如 123.7,116.3,103.5 的数字列表</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape such as 1,3,224,224</source>
        <translation>“{0}”不是形如 1,3,224,224 的形状</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form KEY=VALUE</source>
        <translation>“{0}”不符合 KEY=VALUE 的格式</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form NAME:VALUE</source>
        <translation>“{0}”不符合 NAME:VALUE 的格式</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}</source>
        <translation>“{0}”不是 {1} 之一</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not the size of an axis</source>
        <translation>“{0}”不是轴的大小</translation>
    </message>
    <message>
        <source>a DetectionOutput has the unknown code type {0}</source>
        <translation>某个 DetectionOutput 的编码类型 {0} 未知</translation>
    </message>
    <message>
        <source>a blob can only be written after all passes have run</source>
        <translation>只有运行完全部 Pass 才能写出 blob</translation>
    </message>
    <message>
        <source>a blob has no source network: run it --on simulator or usb</source>
        <translation>blob 没有源网络：请用 --on simulator 或 usb 运行</translation>
    </message>
    <message>
        <source>a constant lies outside the blob</source>
        <translation>某个常量位于 blob 之外</translation>
    </message>
    <message>
        <source>a constant of {0} reaches {1}, which the blob cuts off at FP16&apos;s limit of 65504</source>
        <translation>{0} 的某个常量达到 {1}，blob 会将其截断到 FP16 的上限 65504</translation>
    </message>
    <message>
        <source>a count of {0} is impossible</source>
        <translation>数量不可能是 {0}</translation>
    </message>
    <message>
        <source>a descriptor cannot pool {0}x{1} results of its convolution</source>
        <translation>描述符无法对其卷积的 {0}x{1} 个结果做池化</translation>
    </message>
    <message>
        <source>a descriptor in mode {0} cannot make {1} channels from channel {2} on</source>
        <translation>模式为 {0} 的描述符无法从通道 {2} 起生成 {1} 个通道</translation>
    </message>
    <message>
        <source>a descriptor names buffer {0} of {1}</source>
        <translation>某个描述符指定了缓冲区 {0}，而总共只有 {1} 个</translation>
    </message>
    <message>
        <source>a descriptor writes to buffer {0}, which is no output</source>
        <translation>某个描述符写入的缓冲区 {0} 不是输出</translation>
    </message>
    <message>
        <source>a descriptor&apos;s window cannot have a size or step of {0}</source>
        <translation>描述符窗口的大小或步长不能是 {0}</translation>
    </message>
    <message>
        <source>a dims order of rank {0} cannot take {1} sizes</source>
        <translation>秩为 {0} 的维度顺序不能接受 {1} 个尺寸</translation>
    </message>
    <message>
        <source>a fully connected descriptor with {0} inputs and {1} outputs does not continue the sums before it</source>
        <translation>有 {0} 个输入和 {1} 个输出的全连接描述符接不上它之前的累加和</translation>
    </message>
    <message>
        <source>a hardware stage has no parameters</source>
        <translation>某个硬件阶段没有参数</translation>
    </message>
    <message>
        <source>a hardware stage is injected into another</source>
        <translation>一个硬件阶段被注入到了另一个硬件阶段中</translation>
    </message>
    <message>
        <source>a kernel that spans {0} does not fit an input of {1}, padding included</source>
        <translation>跨度为 {0} 的卷积核放不进大小为 {1}（含填充）的输入</translation>
    </message>
    <message>
        <source>a later release of Stagescope saved it as version {0}, and this one reads only up to version {1}; update Stagescope to open it</source>
        <translation>它由更新的 Stagescope 保存为版本 {0}，而此版本最高只能读取版本 {1}；请更新 Stagescope 后再打开</translation>
    </message>
    <message>
        <source>a layer next to it was rewritten</source>
        <translation>与它相邻的层被改写了</translation>
    </message>
    <message>
        <source>a length of {0} is impossible</source>
        <translation>长度不可能是 {0}</translation>
    </message>
    <message>
        <source>a mean or scale of {0} values does not fit an input of shape {1}: give 1, {2} or {3}</source>
        <translation>{0} 个值的均值或缩放不适合形状为 {1} 的输入：请给出 1、{2} 或 {3} 个值</translation>
    </message>
    <message>
        <source>a packet of {0} bytes does not fit the stream {1}.</source>
        <translation>{0} 字节的数据包放不进流 {1}。</translation>
    </message>
    <message>
        <source>a padded plane of {0} bytes exceeds the limit of {1} for pooling</source>
        <translation>填充后 {0} 字节的平面超出池化的上限 {1}</translation>
    </message>
    <message>
        <source>a part of shape {0} reaches outside a tensor of shape {1}</source>
        <translation>形状为 {0} 的部分超出了形状为 {1} 的张量</translation>
    </message>
    <message>
        <source>a picture can be saved as .svg, .pdf or .png, but not as .{0}</source>
        <translation>图片可保存为 .svg、.pdf 或 .png，但不能保存为 .{0}</translation>
    </message>
    <message>
        <source>a picture cannot be divided by zero</source>
        <translation>图片不能除以零</translation>
    </message>
    <message>
        <source>a plane under 64 rows high is {0} pixels wide, and the engine fails above {1}</source>
        <translation>高度不足 64 行的平面宽 {0} 像素，而超过 {1} 时引擎会出错</translation>
    </message>
    <message>
        <source>a port that holds data of shape {0} cannot take shape {1}</source>
        <translation>存有形状为 {0} 的数据的端口不能变为形状 {1}</translation>
    </message>
    <message>
        <source>a recurrent cell cannot have the activation &quot;{0}&quot;</source>
        <translation>循环单元不能使用激活函数“{0}”</translation>
    </message>
    <message>
        <source>a region at {0} reaches outside a tensor {1}</source>
        <translation>位于 {0} 的区域超出了张量 {1}</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>标量不能作为矩阵相乘</translation>
    </message>
    <message>
        <source>a side of {0} pixels exceeds the limit of {1}</source>
        <translation>边长 {0} 像素超出上限 {1}</translation>
    </message>
    <message>
        <source>a slice can have only one ellipsis</source>
        <translation>切片只能有一个省略号</translation>
    </message>
    <message>
        <source>a slice cannot have a step of 0</source>
        <translation>切片的步长不能为 0</translation>
    </message>
    <message>
        <source>a tensor has its place from the first stage that writes it to the last that reads it</source>
        <translation>张量从第一个写入它的阶段到最后一个读取它的阶段一直占有其位置</translation>
    </message>
    <message>
        <source>a tensor has more axes than the limit of {0}</source>
        <translation>某个张量的轴数超出上限 {0}</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has a dims order of rank {1}</source>
        <translation>秩为 {0} 的张量却有秩为 {1} 的维度顺序</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no axis {1}</source>
        <translation>秩为 {0} 的张量没有轴 {1}</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no position {1}</source>
        <translation>秩为 {0} 的张量没有位置 {1}</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot be reorganised with stride {1}</source>
        <translation>形状为 {0} 的张量不能以步长 {1} 重组</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot have the strides {1}</source>
        <translation>形状为 {0} 的张量不能有步幅 {1}</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot take shape {1}</source>
        <translation>形状为 {0} 的张量不能变为形状 {1}</translation>
    </message>
    <message>
        <source>a tensor of shape {0} has too few axes</source>
        <translation>形状为 {0} 的张量轴数太少</translation>
    </message>
    <message>
        <source>a tensor of shape {0} is impossible, or past the limit of 2 GiB</source>
        <translation>形状为 {0} 的张量不可能存在，或超出 2 GiB 的上限</translation>
    </message>
    <message numerus="yes">
        <source>a tensor of shape {1} should have {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;a tensor of shape {1} should have {0} axis&quot;</extracomment>
        <translation>
            <numerusform>形状为 {1} 的张量应有 {0} 个轴</numerusform>
        </translation>
    </message>
    <message>
        <source>a tensor of unspecified precision has no values</source>
        <translation>未指定精度的张量没有数值</translation>
    </message>
    <message>
        <source>a tensor of {0} bytes cannot lie at offset {1} of {2}, which has {3} bytes</source>
        <translation>{0} 字节的张量不能位于 {2} 的偏移 {1} 处，后者只有 {3} 字节</translation>
    </message>
    <message>
        <source>a tensor {0} cannot be copied into a tensor {1}</source>
        <translation>张量 {0} 不能复制到张量 {1} 中</translation>
    </message>
    <message>
        <source>a tensor {0} does not hold packed weights for {1} taps from channel {2} on</source>
        <translation>张量 {0} 中没有从通道 {2} 起、对应 {1} 个抽头的打包权重</translation>
    </message>
    <message>
        <source>a tensor {0} has no dimension {1}</source>
        <translation>张量 {0} 没有维度 {1}</translation>
    </message>
    <message>
        <source>a tensor&apos;s strides are not constant</source>
        <translation>某个张量的步幅不是常量</translation>
    </message>
    <message>
        <source>a width of {0} exceeds the limit of {1} for a convolution that also pools</source>
        <translation>宽度 {0} 超出带池化的卷积的上限 {1}</translation>
    </message>
    <message>
        <source>a window cannot slide over a tensor {0}</source>
        <translation>窗口无法在张量 {0} 上滑动</translation>
    </message>
    <message numerus="yes">
        <source>a window over {0} axes is not supported</source>
        <extracomment>{0} is the count. Singular: &quot;a window over {0} axis is not supported&quot;</extracomment>
        <translation>
            <numerusform>不支持 {0} 个轴上的窗口</numerusform>
        </translation>
    </message>
    <message>
        <source>all inputs have a batch of {0}, which the device works through item by item</source>
        <translation>所有输入的批大小都是 {0}，设备将逐个样本处理</translation>
    </message>
    <message numerus="yes">
        <source>all {0} inputs of {1} are constants, so they are joined now</source>
        <extracomment>{0} is the count. Singular: &quot;the {0} input of {1} is a constant, so it is joined now&quot;</extracomment>
        <translation>
            <numerusform>{1} 的 {0} 个输入全是常量，因此现在就拼接</numerusform>
        </translation>
    </message>
    <message>
        <source>an ONNX file says itself where its weights are</source>
        <translation>ONNX 文件自己会注明权重的位置</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be cut into blocks of {1}</source>
        <translation>大小为 {0} 的轴不能切成大小为 {1} 的块</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be split into {1} equal parts</source>
        <translation>大小为 {0} 的轴不能均分为 {1} 份</translation>
    </message>
    <message>
        <source>an input is missing</source>
        <translation>缺少一个输入</translation>
    </message>
    <message numerus="yes">
        <source>an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>{1} 的某个输入或累加和超出 FP16 的上限 65504，因此 {2} 个值中有 {0} 个不是有限值</numerusform>
        </translation>
    </message>
    <message>
        <source>an input that it needs is left out</source>
        <translation>它需要的某个输入被省略了</translation>
    </message>
    <message>
        <source>an option names the port {0}, but there are only {1}</source>
        <translation>某个选项指定了端口 {0}，但只有 {1}</translation>
    </message>
    <message>
        <source>an option names {0}, but it can only name {1}</source>
        <translation>某个选项指定了 {0}，但只能指定 {1}</translation>
    </message>
    <message>
        <source>another edge leads to the same port</source>
        <translation>另一条边也连到同一端口</translation>
    </message>
    <message>
        <source>another layer has id {0} too</source>
        <translation>另一个层的 id 也是 {0}</translation>
    </message>
    <message>
        <source>answering the first PING</source>
        <translation>应答第一个 PING </translation>
    </message>
    <message>
        <source>attribute {0} is &quot;{1}&quot;, but should be one of: {2}</source>
        <translation>属性 {0} 是“{1}”，但应为以下之一：{2}</translation>
    </message>
    <message>
        <source>attribute {0} is missing</source>
        <translation>缺少属性 {0}</translation>
    </message>
    <message>
        <source>attribute {0} should be a number, but is &quot;{1}&quot;</source>
        <translation>属性 {0} 应为数字，却是“{1}”</translation>
    </message>
    <message>
        <source>attribute {0} should be a whole number, but is &quot;{1}&quot;</source>
        <translation>属性 {0} 应为整数，却是“{1}”</translation>
    </message>
    <message>
        <source>attribute {0} should be true or false, but is &quot;{1}&quot;</source>
        <translation>属性 {0} 应为 true 或 false，却是“{1}”</translation>
    </message>
    <message>
        <source>before any pass has run, {0} is {1} off the expected tensor</source>
        <translation>在运行任何 Pass 之前，{0} 与预期张量的偏差已有 {1}</translation>
    </message>
    <message>
        <source>bias {0} fused into the convolution {1}</source>
        <translation>偏置 {0} 已融合到卷积 {1} 中</translation>
    </message>
    <message>
        <source>bias {0} fused into the fully connected layer {1}</source>
        <translation>偏置 {0} 已融合到全连接层 {1} 中</translation>
    </message>
    <message>
        <source>both sides of {0} now have the same type</source>
        <translation>{0} 两侧现在的类型相同</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>cannot open the project {0}: {1}</source>
        <translation>无法打开项目 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot read the blob {0}: {1}</source>
        <translation>无法读取 blob {0}：{1}</translation>
    </message>
    <message>
        <source>cannot read {0} as a picture: {1}</source>
        <translation>无法将 {0} 作为图片读取：{1}</translation>
    </message>
    <message>
        <source>cannot read {0} in {1}: {2}</source>
        <translation>无法读取 {1} 中的 {0}：{2}</translation>
    </message>
    <message>
        <source>cannot read {0}: {1}</source>
        <translation>无法读取 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot write to standard output: {0}</source>
        <translation>无法写入标准输出：{0}</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>constant {0} has no values</source>
        <translation>常量 {0} 没有数值</translation>
    </message>
    <message>
        <source>constant {0} has {1} bytes instead of {2}</source>
        <translation>常量 {0} 有 {1} 字节，而不是 {2} 字节</translation>
    </message>
    <message>
        <source>data {0} cannot be a view of itself</source>
        <translation>数据 {0} 不能是自身的视图</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while a stage uses it</source>
        <translation>仍有阶段使用数据 {0}，不能将其移除</translation>
    </message>
    <message>
        <source>dims order {0} cannot become {1}</source>
        <translation>维度顺序 {0} 不能变为 {1}</translation>
    </message>
    <message>
        <source>dims order {0} has no dimension {1}</source>
        <translation>维度顺序 {0} 中没有维度 {1}</translation>
    </message>
    <message numerus="yes">
        <source>each SHAVE needs a CMX slice: with {0} slices the nearest valid number of SHAVEs is {0}</source>
        <extracomment>{0} is the count. Singular: &quot;each SHAVE needs a CMX slice: with {0} slice the nearest valid number of SHAVEs is {0}&quot;</extracomment>
        <translation>
            <numerusform>每个 SHAVE 都需要一个 CMX 切片：有 {0} 个切片时，最接近的有效 SHAVE 数是 {0}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>each of its {0} output planes is a sum of up to {1} two-dimensional convolutions, which the hardware can run</source>
        <extracomment>{0} is the count. Singular: &quot;its {0} output plane is a sum of up to {1} two-dimensional convolutions, which the hardware can run&quot;</extracomment>
        <translation>
            <numerusform>其 {0} 个输出平面各是至多 {1} 个二维卷积之和，硬件可以运行这些卷积</numerusform>
        </translation>
    </message>
    <message>
        <source>element type &quot;{0}&quot; is not supported</source>
        <translation>不支持元素类型“{0}”</translation>
    </message>
    <message>
        <source>expected and observed tensors belong to one input, not to a folder of them</source>
        <translation>预期张量和实测张量对应单个输入，不能用于整个文件夹</translation>
    </message>
    <message>
        <source>expected tensors</source>
        <translation>预期张量</translation>
    </message>
    <message>
        <source>extract needs --from LAYER and -o OUT.xml</source>
        <translation>extract 需要 --from LAYER 和 -o OUT.xml</translation>
    </message>
    <message>
        <source>extract needs the network&apos;s IR: a blob has no layers</source>
        <translation>extract 需要网络的 IR：blob 中没有层</translation>
    </message>
    <message>
        <source>given the same inputs, the device&apos;s result for stage {0} ({1}) is {2} off the simulator&apos;s</source>
        <translation>在输入相同的情况下，设备上阶段 {0}（{1}）的结果与模拟器的偏差为 {2}</translation>
    </message>
    <message>
        <source>graphs are nested deeper than the limit of {0}</source>
        <translation>图的嵌套深度超出上限 {0}</translation>
    </message>
    <message>
        <source>hardware stage {0} needs it in CMX</source>
        <translation>硬件阶段 {0} 要求它位于 CMX</translation>
    </message>
    <message>
        <source>hardware stage {0} reads faster from CMX, and there is room</source>
        <translation>硬件阶段 {0} 从 CMX 读取更快，而且放得下</translation>
    </message>
    <message>
        <source>hardware stage {0} writes to CMX, where all of {1} may not fit</source>
        <translation>硬件阶段 {0} 写入 CMX，而那里可能放不下整个 {1}</translation>
    </message>
    <message>
        <source>in stage {0}, {1}</source>
        <translation>在阶段 {0} 中，{1}</translation>
    </message>
    <message>
        <source>index {0} is outside an axis of size {1}</source>
        <translation>索引 {0} 超出了大小为 {1} 的轴</translation>
    </message>
    <message>
        <source>indices of shape {0} do not fit data of shape {1}</source>
        <translation>形状为 {0} 的索引不适合形状为 {1} 的数据</translation>
    </message>
    <message>
        <source>infinitely far</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>input {0} cannot be divided by zero</source>
        <translation>输入 {0} 不能除以零</translation>
    </message>
    <message>
        <source>input {0} has been given no values</source>
        <translation>没有为输入 {0} 提供数值</translation>
    </message>
    <message>
        <source>input {0} has no elements</source>
        <translation>输入 {0} 没有元素</translation>
    </message>
    <message>
        <source>input {0} has no mean for channel {1}</source>
        <translation>输入 {0} 的通道 {1} 没有均值</translation>
    </message>
    <message>
        <source>input {0} has open dimensions ({1}); give all its sizes with --shape {0}=...</source>
        <translation>输入 {0} 有未确定的维度（{1}）；请用 --shape {0}=... 给出其全部尺寸</translation>
    </message>
    <message>
        <source>input {0} has the shape {1}; the network wants {2}</source>
        <translation>输入 {0} 的形状为 {1}；网络需要 {2}</translation>
    </message>
    <message>
        <source>input {0} is missing; the network wants {1}</source>
        <translation>缺少输入 {0}；网络需要 {1}</translation>
    </message>
    <message>
        <source>input {0} is not a floating tensor with channels, so it cannot be preprocessed</source>
        <translation>输入 {0} 不是带通道的浮点张量，因此无法预处理</translation>
    </message>
    <message>
        <source>input {0} should hold one value</source>
        <translation>输入 {0} 应只含一个值</translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels, but {2} values are given for them</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel, but {2} values are given for them&quot;</extracomment>
        <translation>
            <numerusform>输入 {1} 有 {0} 个通道，却给出了 {2} 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels; only 3 can be reversed</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel; only 3 can be reversed&quot;</extracomment>
        <translation>
            <numerusform>输入 {1} 有 {0} 个通道；只有 3 个通道才能反转</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs, outputs and constants lie end to end, in the order in which they were made</source>
        <translation>输入、输出和常量按创建顺序首尾相接地存放</translation>
    </message>
    <message>
        <source>it answered with the error status {0}.</source>
        <translation>它返回了错误状态 {0}。</translation>
    </message>
    <message>
        <source>it asked for a reset.</source>
        <translation>它请求了复位。</translation>
    </message>
    <message>
        <source>it asks for {0} of {1} values</source>
        <translation>它要从 {1} 个值中取 {0} 个</translation>
    </message>
    <message>
        <source>it averages the whole {0}x{1} plane, for which the SHAVEs have a faster routine</source>
        <translation>它对整个 {0}x{1} 平面求平均，SHAVE 对此有更快的例程</translation>
    </message>
    <message>
        <source>it cannot give the blob the SHAVEs and CMX slices that it wants. Compile with fewer: --shaves and --cmx-slices.</source>
        <translation>它无法提供 blob 所需的 SHAVE 和 CMX 切片。请用更小的 --shaves 和 --cmx-slices 编译。</translation>
    </message>
    <message>
        <source>it cannot take the batch of {0}</source>
        <translation>它不能处理 {0} 的批</translation>
    </message>
    <message>
        <source>it cannot use the hardware: {0}</source>
        <translation>它无法使用硬件：{0}</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1} in each turn of {2}</source>
        <translation>它在 {2} 的每次迭代中计算 {0} 层 {1}</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1}</source>
        <translation>它计算 {0} 层 {1}</translation>
    </message>
    <message>
        <source>it crops the batch, which the stick runs item by item</source>
        <translation>它裁剪了批，而计算棒是逐个样本运行批的</translation>
    </message>
    <message>
        <source>it does not give its version</source>
        <translation>它没有注明版本</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>未给出原因</translation>
    </message>
    <message>
        <source>it gave the stream {0} an id that is taken.</source>
        <translation>它给流 {0} 分配了已被占用的 id。</translation>
    </message>
    <message numerus="yes">
        <source>it gives {0} bounds for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it gives {0} bound for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>它给出了 {0} 个边界，却有 {1} 个轴</numerusform>
        </translation>
    </message>
    <message>
        <source>it had a single descriptor, and MYRIAD_HW_EXTRA_SPLIT asks for more</source>
        <translation>它只有一个描述符，而 MYRIAD_HW_EXTRA_SPLIT 要求更多</translation>
    </message>
    <message>
        <source>it has a batch of {0}</source>
        <translation>其批大小为 {0}</translation>
    </message>
    <message>
        <source>it has been given no values</source>
        <translation>没有为它提供数值</translation>
    </message>
    <message>
        <source>it has more than {0} inputs or outputs</source>
        <translation>它的输入或输出超过 {0} 个</translation>
    </message>
    <message>
        <source>it has no body</source>
        <translation>它没有循环体</translation>
    </message>
    <message>
        <source>it has no input {0}</source>
        <translation>它没有输入 {0}</translation>
    </message>
    <message>
        <source>it has no layers</source>
        <translation>它没有层</translation>
    </message>
    <message>
        <source>it has no memory for the stream {0}, of {1} bytes.</source>
        <translation>它没有内存容纳 {1} 字节的流 {0}。</translation>
    </message>
    <message>
        <source>it has no output {0}</source>
        <translation>它没有输出 {0}</translation>
    </message>
    <message>
        <source>it has no prior boxes</source>
        <translation>它没有先验框</translation>
    </message>
    <message>
        <source>it has no weights</source>
        <translation>它没有权重</translation>
    </message>
    <message>
        <source>it has no {0}</source>
        <translation>它没有 {0}</translation>
    </message>
    <message>
        <source>it has the unknown code_type {0}</source>
        <translation>其 code_type {0} 未知</translation>
    </message>
    <message>
        <source>it has the unknown mode {0}</source>
        <translation>其模式 {0} 未知</translation>
    </message>
    <message>
        <source>it has the unknown post-operation {0}</source>
        <translation>其后处理运算 {0} 未知</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs, but its need is {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE, but its need is {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个 SHAVE，但其需求为 {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} box coordinates for {1} priors</source>
        <translation>它有 {0} 个框坐标，却有 {1} 个先验框</translation>
    </message>
    <message>
        <source>it has {0} bytes, but its shape needs {1}</source>
        <translation>它有 {0} 字节，但其形状需要 {1} 字节</translation>
    </message>
    <message>
        <source>it has {0} confidences for {1} priors and {2} classes</source>
        <translation>它有 {0} 个置信度，却有 {1} 个先验框和 {2} 个类别</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs 3 or 5</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs 3 or 5&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个输入，但需要 3 个或 5 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs at least {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs at least {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个输入，但至少需要 {1} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but takes {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but takes {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个输入，但应为 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} layers, past the limit of {1}</source>
        <translation>它有 {0} 个层，超出上限 {1}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} lengths for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} length for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个长度，而批大小为 {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} offsets for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} offset for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个偏移，却有 {1} 个轴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} outputs, but gives {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} output, but gives {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个输出，但应为 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} stages, and the limit is {1}</source>
        <translation>它有 {0} 个阶段，而上限是 {1}</translation>
    </message>
    <message>
        <source>it has {0} values, but its shape needs {1}</source>
        <translation>它有 {0} 个值，但其形状需要 {1} 个</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights for {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight for {1} channels&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个权重，却有 {1} 个通道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights, but needs {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight, but needs {1}&quot;</extracomment>
        <translation>
            <numerusform>它有 {0} 个权重，但需要 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it holds a result of layer {0}</source>
        <translation>它存放层 {0} 的结果</translation>
    </message>
    <message>
        <source>it holds pickled objects, and not those of a dump of cross_check_tool</source>
        <translation>它包含 pickle 对象，且不是 cross_check_tool 转储的那种</translation>
    </message>
    <message>
        <source>it holds the loop {0}, but the stick cannot nest loops</source>
        <translation>它包含循环 {0}，但计算棒不能嵌套循环</translation>
    </message>
    <message>
        <source>it holds too many streams open.</source>
        <translation>它打开的流太多。</translation>
    </message>
    <message>
        <source>it is a constant of the network</source>
        <translation>它是网络的常量</translation>
    </message>
    <message>
        <source>it is a depthwise deconvolution</source>
        <translation>它是逐通道反卷积</translation>
    </message>
    <message>
        <source>it is an input of the network</source>
        <translation>它是网络的输入</translation>
    </message>
    <message>
        <source>it is an input or output of the blob</source>
        <translation>它是 blob 的输入或输出</translation>
    </message>
    <message>
        <source>it is an output of the network</source>
        <translation>它是网络的输出</translation>
    </message>
    <message>
        <source>it is both dilated and depthwise</source>
        <translation>它既带空洞又是逐通道的</translation>
    </message>
    <message>
        <source>it is cut short: it has {0} of its {1} bytes</source>
        <translation>它不完整：应有 {1} 字节，只有 {0} 字节</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>it is dilated and has a batch of {0}</source>
        <translation>它带空洞且批大小为 {0}</translation>
    </message>
    <message>
        <source>it is dilated and its data is not in NCHW order</source>
        <translation>它带空洞且其数据不是 NCHW 顺序</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>it is in training mode</source>
        <translation>它处于训练模式</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>它不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>它不是 NumPy 数组</translation>
    </message>
    <message>
        <source>it is not an ONNX file, or it is cut short or damaged</source>
        <translation>它不是 ONNX 文件，或者不完整、已损坏</translation>
    </message>
    <message>
        <source>it is not an OpenVINO IR: its root element is &lt;{0}&gt;, not &lt;net&gt;</source>
        <translation>它不是 OpenVINO IR：其根元素是 &lt;{0}&gt;，而不是 &lt;net&gt;</translation>
    </message>
    <message>
        <source>it is not valid JSON at line {0}: {1}</source>
        <translation>第 {0} 行不是有效的 JSON：{1}</translation>
    </message>
    <message>
        <source>it is of opset {0}, and is supported from opset {1} on</source>
        <translation>它属于 opset {0}，而从 opset {1} 起才受支持</translation>
    </message>
    <message>
        <source>it is out of memory. Try --streams 1, a smaller --shape, or cut the network with --output.</source>
        <translation>它的内存不足。请尝试 --streams 1、更小的 --shape，或用 --output 截断网络。</translation>
    </message>
    <message>
        <source>it is part of the network as it was read</source>
        <translation>它是所读入网络的一部分</translation>
    </message>
    <message>
        <source>it is stage {0} of the blob</source>
        <translation>它是 blob 的阶段 {0}</translation>
    </message>
    <message>
        <source>it is too short for an array of shape {0}</source>
        <translation>它太短，容纳不下形状为 {0} 的数组</translation>
    </message>
    <message>
        <source>it keeps sending requests and takes no responses.</source>
        <translation>它不断发送请求，却不接收响应。</translation>
    </message>
    <message numerus="yes">
        <source>it makes {0} elements of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it makes {0} element of {1}&quot;</extracomment>
        <translation>
            <numerusform>它要把 {1} 个元素变成 {0} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it names an axis twice</source>
        <translation>它重复指定了同一个轴</translation>
    </message>
    <message>
        <source>it names no model in the field model.path</source>
        <translation>字段 model.path 中没有指定模型</translation>
    </message>
    <message>
        <source>it needs {0} bytes from offset {1}, but {2} has only {3}</source>
        <translation>它需要从偏移 {1} 起的 {0} 字节，但 {2} 只有 {3} 字节</translation>
    </message>
    <message>
        <source>it needs {0} in order {1}, not {2}</source>
        <translation>它要求 {0} 的顺序为 {1}，而不是 {2}</translation>
    </message>
    <message numerus="yes">
        <source>it needs {0} inputs</source>
        <extracomment>{0} is the count. Singular: &quot;it needs {0} input&quot;</extracomment>
        <translation>
            <numerusform>它需要 {0} 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs {0} with strides {1}, not {2}</source>
        <translation>它要求 {0} 的步幅为 {1}，而不是 {2}</translation>
    </message>
    <message numerus="yes">
        <source>it pools each plane on its own, which the hardware can do, and then up to {0} planes together</source>
        <extracomment>{0} is the count. Singular: &quot;it pools each plane on its own, which the hardware can do, and then up to {0} plane together&quot;</extracomment>
        <translation>
            <numerusform>它先对每个平面单独池化（硬件可以做到），再将至多 {0} 个平面合在一起池化</numerusform>
        </translation>
    </message>
    <message>
        <source>it refused {0}.</source>
        <translation>它拒绝了 {0}。</translation>
    </message>
    <message>
        <source>it released more than it was sent.</source>
        <translation>它释放的比收到的还多。</translation>
    </message>
    <message>
        <source>it runs on SHAVEs, because {0}</source>
        <translation>它在 SHAVE 上运行，因为：{0}</translation>
    </message>
    <message>
        <source>it runs on the SHAVEs: {0}</source>
        <translation>它在 SHAVE 上运行：{0}</translation>
    </message>
    <message numerus="yes">
        <source>it runs on the hardware engine, {1} inputs and {0} outputs at a time</source>
        <extracomment>{0} is the count. Singular: &quot;it runs on the hardware engine, {1} inputs and {0} output at a time&quot;</extracomment>
        <translation>
            <numerusform>它在硬件引擎上运行，每次处理 {1} 个输入和 {0} 个输出</numerusform>
        </translation>
    </message>
    <message>
        <source>it seems to hang (the watchdog&apos;s pings timed out).</source>
        <translation>它似乎已挂起（看门狗的 ping 超时）。</translation>
    </message>
    <message>
        <source>it seems to hang (timed out after {0} s with no answer).</source>
        <translation>它似乎已挂起（{0} 秒无应答，已超时）。</translation>
    </message>
    <message>
        <source>it sent READ, which never goes over the wire.</source>
        <translation>它发送了 READ，而该事件从不经线路传输。</translation>
    </message>
    <message>
        <source>it sent a packet of {0} bytes, for which the stream {1} has no room.</source>
        <translation>它发送了 {0} 字节的数据包，而流 {1} 容纳不下。</translation>
    </message>
    <message>
        <source>it sent a response to {0}, which was not asked.</source>
        <translation>它响应了并未请求的 {0}。</translation>
    </message>
    <message>
        <source>it sent an event of the unknown type {0}.</source>
        <translation>它发送了未知类型 {0} 的事件。</translation>
    </message>
    <message>
        <source>it sent more bytes than it had announced.</source>
        <translation>它发送的字节比声明的多。</translation>
    </message>
    <message>
        <source>it sent {0} for the unknown stream {1}.</source>
        <translation>它为未知的流 {1} 发送了 {0}。</translation>
    </message>
    <message>
        <source>it should have one blob</source>
        <translation>它应有一个 blob</translation>
    </message>
    <message>
        <source>it should have one output port</source>
        <translation>它应有一个输出端口</translation>
    </message>
    <message>
        <source>it shows {0} to the host</source>
        <translation>它将 {0} 提供给主机</translation>
    </message>
    <message>
        <source>it slices more than 32 axes</source>
        <translation>它切片的轴超过 32 个</translation>
    </message>
    <message>
        <source>it stays a deconvolution: {0}</source>
        <translation>它仍是反卷积：{0}</translation>
    </message>
    <message>
        <source>it stays in DDR, or else {0}</source>
        <translation>它留在 DDR 中，否则{0}</translation>
    </message>
    <message numerus="yes">
        <source>it turns {0} elements into {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it turns {0} element into {1}&quot;</extracomment>
        <translation>
            <numerusform>它把 {0} 个元素变成了 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it wants more than 2 GiB of memory</source>
        <translation>它需要超过 2 GiB 的内存</translation>
    </message>
    <message numerus="yes">
        <source>it wants {0} SHAVEs and {1} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;it wants {0} SHAVE and {1} CMX slices&quot;</extracomment>
        <translation>
            <numerusform>它需要 {0} 个 SHAVE 和 {1} 个 CMX 切片</numerusform>
        </translation>
    </message>
    <message>
        <source>it was unplugged, or it disconnected because it crashed or lost power. Plug it in again, if possible through a powered hub.</source>
        <translation>它被拔出了，或因崩溃、断电而断开。请重新插入，最好通过带供电的集线器。</translation>
    </message>
    <message>
        <source>it would need {0} bytes of scratch memory</source>
        <translation>它将需要 {0} 字节的暂存内存</translation>
    </message>
    <message>
        <source>its alt_width asks for rows of {0} instead of {1}</source>
        <translation>其 alt_width 要求行长为 {0} 而不是 {1}</translation>
    </message>
    <message>
        <source>its attribute {0} has the wrong type</source>
        <translation>其属性 {0} 的类型有误</translation>
    </message>
    <message>
        <source>its attribute {0} is {1}, which does not fit 32 bits</source>
        <translation>其属性 {0} 为 {1}，超出 32 位</translation>
    </message>
    <message>
        <source>its axes must be a constant list of at most {0} numbers</source>
        <translation>其轴必须是至多含 {0} 个数的常量列表</translation>
    </message>
    <message>
        <source>its axis must be one number</source>
        <translation>其轴必须是单个数</translation>
    </message>
    <message>
        <source>its blank index must be one number</source>
        <translation>其空白索引必须是单个数</translation>
    </message>
    <message>
        <source>its body has the {0} layer {1}: {2}</source>
        <translation>其循环体中有 {0} 层 {1}：{2}</translation>
    </message>
    <message>
        <source>its body has too few outputs</source>
        <translation>其循环体的输出太少</translation>
    </message>
    <message>
        <source>its boxes and variances are {0} values, but its output is {1}</source>
        <translation>其框和方差共 {0} 个值，但其输出为 {1}</translation>
    </message>
    <message>
        <source>its data has no batch dimension</source>
        <translation>其数据没有批维度</translation>
    </message>
    <message>
        <source>its depth {0} does not fit its output</source>
        <translation>其深度 {0} 与输出不符</translation>
    </message>
    <message>
        <source>its equation does not fit its inputs</source>
        <translation>其方程与输入不符</translation>
    </message>
    <message>
        <source>its factor along {0} is not positive</source>
        <translation>其沿 {0} 的因子不是正数</translation>
    </message>
    <message>
        <source>its field &quot;format&quot; is not &quot;{0}&quot;</source>
        <translation>其字段“format”不是“{0}”</translation>
    </message>
    <message>
        <source>its header has no {0}</source>
        <translation>其文件头中没有 {0}</translation>
    </message>
    <message>
        <source>its header is cut short</source>
        <translation>其文件头不完整</translation>
    </message>
    <message>
        <source>its input and output differ in size</source>
        <translation>其输入和输出的大小不同</translation>
    </message>
    <message numerus="yes">
        <source>its input does not hold {0} steps for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;its input does not hold {0} step for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>其输入不含批大小为 {1} 的 {0} 个时间步</numerusform>
        </translation>
    </message>
    <message>
        <source>its input has rank {0}, but must have rank 2</source>
        <translation>其输入的秩为 {0}，但必须为 2</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick normalises only ranks 3 and 4</source>
        <translation>其输入的秩为 {0}，但计算棒只能对秩 3 和 4 做归一化</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick pads only ranks 3 and 4</source>
        <translation>其输入的秩为 {0}，但计算棒只能对秩 3 和 4 做填充</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick resizes only ranks 3 and 4</source>
        <translation>其输入的秩为 {0}，但计算棒只能对秩 3 和 4 调整尺寸</translation>
    </message>
    <message>
        <source>its input is empty</source>
        <translation>其输入为空</translation>
    </message>
    <message>
        <source>its input k is empty</source>
        <translation>其输入 k 为空</translation>
    </message>
    <message>
        <source>its input must have rank 3, with time on axis 0 or 1</source>
        <translation>其输入的秩必须为 3，且时间位于轴 0 或 1</translation>
    </message>
    <message>
        <source>its input {0} has rank {1}, but the stick multiplies only ranks 2 to 4</source>
        <translation>其输入 {0} 的秩为 {1}，但计算棒只能对秩 2 到 4 做乘法</translation>
    </message>
    <message>
        <source>its input {0} is {1}, but it accepts only {2}</source>
        <translation>其输入 {0} 是 {1}，但它只接受 {2}</translation>
    </message>
    <message>
        <source>its input {0} must be a constant</source>
        <translation>其输入 {0} 必须是常量</translation>
    </message>
    <message>
        <source>its inputs give it both {0} and {1} turns</source>
        <translation>其输入给出的迭代次数既有 {0} 又有 {1}</translation>
    </message>
    <message>
        <source>its inputs or outputs are not numbered in turn</source>
        <translation>其输入或输出的编号不连续</translation>
    </message>
    <message>
        <source>its kernel is dilated by {0}x{1}, and MYRIAD_HW_DILATION is off</source>
        <translation>其卷积核的空洞率为 {0}x{1}，而 MYRIAD_HW_DILATION 已关闭</translation>
    </message>
    <message>
        <source>its kernel is dilated or its output is padded</source>
        <translation>其卷积核带空洞，或其输出有填充</translation>
    </message>
    <message>
        <source>its kernel of {0}x{1} is over the hardware&apos;s limit of {2}</source>
        <translation>其 {0}x{1} 的卷积核超出硬件上限 {2}</translation>
    </message>
    <message>
        <source>its mean is for &quot;{0}&quot;, which is not an input</source>
        <translation>其均值针对的“{0}”不是输入</translation>
    </message>
    <message>
        <source>its need for SHAVEs is {0}, and it gets {1} of {2}</source>
        <translation>其 SHAVE 需求为 {0}，分得 {2} 个中的 {1} 个</translation>
    </message>
    <message numerus="yes">
        <source>its order has {0} entries for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its order has {0} entry for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>其顺序有 {0} 个条目，却有 {1} 个轴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its output has no room for {0} detections of 7 values</source>
        <extracomment>{0} is the count. Singular: &quot;its output has no room for {0} detection of 7 values&quot;</extracomment>
        <translation>
            <numerusform>其输出容纳不下 {0} 个检测结果（每个 7 个值）</numerusform>
        </translation>
    </message>
    <message>
        <source>its output has size {0} along {1}, but over three axes the stick rounds down, to {2}</source>
        <translation>其输出沿 {1} 的大小为 {0}，但在三个轴上计算棒会向下取整为 {2}</translation>
    </message>
    <message>
        <source>its output has {0} axes, past the limit of {1}</source>
        <translation>其输出有 {0} 个轴，超出上限 {1}</translation>
    </message>
    <message>
        <source>its output {0} is missing, or nothing reads it</source>
        <translation>其输出 {0} 缺失，或无人读取</translation>
    </message>
    <message>
        <source>its output {0} is {1}, but it gives only {2}</source>
        <translation>其输出 {0} 是 {1}，但它只能给出 {2}</translation>
    </message>
    <message numerus="yes">
        <source>its output {1} is not a batch of {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;its output {1} is not a batch of {0} value&quot;</extracomment>
        <translation>
            <numerusform>其输出 {1} 不是每个样本 {0} 个值的批</numerusform>
        </translation>
    </message>
    <message>
        <source>its outputs have at most {0} elements</source>
        <translation>其输出最多有 {0} 个元素</translation>
    </message>
    <message>
        <source>its padding differs between opposite sides</source>
        <translation>其相对两侧的填充不同</translation>
    </message>
    <message>
        <source>its padding is as large as its kernel</source>
        <translation>其填充与卷积核一样大</translation>
    </message>
    <message>
        <source>its padding is not a multiple of its dilation</source>
        <translation>其填充不是空洞率的倍数</translation>
    </message>
    <message>
        <source>its parameters make {0} = {1}, but its output is {2}</source>
        <translation>按其参数应有 {0} = {1}，但其输出为 {2}</translation>
    </message>
    <message>
        <source>its parts add up to {0}, but the axis has size {1}</source>
        <translation>其各部分之和为 {0}，但轴的大小为 {1}</translation>
    </message>
    <message>
        <source>its pool-method is &quot;{0}&quot;, not max or avg</source>
        <translation>其 pool-method 是“{0}”，而不是 max 或 avg</translation>
    </message>
    <message>
        <source>its port map leaves no turn to run</source>
        <translation>按其端口映射，没有可运行的迭代</translation>
    </message>
    <message>
        <source>its port map names layer {0}, which is not a {1}</source>
        <translation>其端口映射指定的层 {0} 不是 {1}</translation>
    </message>
    <message>
        <source>its port map names port {0}, which it does not have</source>
        <translation>其端口映射指定了它没有的端口 {0}</translation>
    </message>
    <message>
        <source>its port map should name each output once</source>
        <translation>其端口映射应将每个输出各指定一次</translation>
    </message>
    <message>
        <source>its port map takes parts of {0} in steps of {1} from an axis of size {2}</source>
        <translation>其端口映射从大小为 {2} 的轴上以步长 {1} 取大小为 {0} 的片段</translation>
    </message>
    <message>
        <source>its result has a width or a height</source>
        <translation>其结果有宽度或高度</translation>
    </message>
    <message>
        <source>its result is a single value</source>
        <translation>其结果是单个值</translation>
    </message>
    <message>
        <source>its result is of a type that is not supported</source>
        <translation>其结果的类型不受支持</translation>
    </message>
    <message>
        <source>its scale gives a fractional size, for which ONNX&apos;s tests and ONNX Runtime align the corners differently; give it sizes instead</source>
        <translation>其缩放比例得到的尺寸不是整数，此时 ONNX 的测试与 ONNX Runtime 对齐角点的方式不同；请改为给出 sizes</translation>
    </message>
    <message>
        <source>its sections are not where they can be</source>
        <translation>其各段的位置不合理</translation>
    </message>
    <message>
        <source>its shape depends on a layer that cannot be compiled</source>
        <translation>其形状取决于一个无法编译的层</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which is not yet supported by Stagescope</source>
        <translation>其形状取决于输入 {0} 的值，Stagescope 尚不支持</translation>
    </message>
    <message>
        <source>its slices of {0} do not come to the same whole number of turns as the others</source>
        <translation>它对 {0} 的切片得不到与其他切片相同的整数迭代次数</translation>
    </message>
    <message>
        <source>its slices reach outside {0}</source>
        <translation>其切片超出了 {0}</translation>
    </message>
    <message>
        <source>its stage writes every output, but nothing reads output {0}</source>
        <translation>其阶段会写入所有输出，但输出 {0} 无人读取</translation>
    </message>
    <message>
        <source>its stride of {0} is over the hardware&apos;s limit of {1}</source>
        <translation>其步长 {0} 超出硬件上限 {1}</translation>
    </message>
    <message>
        <source>its strides, {0} across and {1} down, differ</source>
        <translation>其横向步长 {0} 与纵向步长 {1} 不同</translation>
    </message>
    <message>
        <source>its updates have shape {0}, but its indices {1}</source>
        <translation>其更新值的形状为 {0}，但索引的形状为 {1}</translation>
    </message>
    <message>
        <source>its values are in {0}, but external data is read only from beside the model</source>
        <translation>其值位于 {0}，但外部数据只能从模型旁边读取</translation>
    </message>
    <message>
        <source>its values are in {0}, which cannot be read: {1}</source>
        <translation>其值位于 {0}，但无法读取：{1}</translation>
    </message>
    <message>
        <source>its values have the type &quot;{0}&quot;, which is not a plain number</source>
        <translation>其值的类型为“{0}”，不是普通数字</translation>
    </message>
    <message>
        <source>its {0} cannot be {1}</source>
        <translation>其 {0} 不能是 {1}</translation>
    </message>
    <message>
        <source>its {0} has too many entries</source>
        <translation>其 {0} 的条目过多</translation>
    </message>
    <message>
        <source>its {0} input and {1} output channels do not make {2} equal groups</source>
        <translation>其 {0} 个输入通道和 {1} 个输出通道无法均分为 {2} 组</translation>
    </message>
    <message>
        <source>its {0} is {1}, but the stick has only {2}</source>
        <translation>其 {0} 为 {1}，但计算棒只有 {2}</translation>
    </message>
    <message numerus="yes">
        <source>its {1} has {0} entries for {2} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its {1} has {0} entry for {2} axes&quot;</extracomment>
        <translation>
            <numerusform>其 {1} 有 {0} 个条目，却有 {2} 个轴</numerusform>
        </translation>
    </message>
    <message>
        <source>layer {0} (stage {1} of type {2}): {3}</source>
        <translation>层 {0}（类型为 {2} 的阶段 {1}）：{3}</translation>
    </message>
    <message>
        <source>layer {0} ({1}): {2}</source>
        <translation>层 {0}（{1}）：{2}</translation>
    </message>
    <message>
        <source>layer {0} cannot be removed while others read it</source>
        <translation>仍有其他层读取层 {0}，不能将其移除</translation>
    </message>
    <message>
        <source>layer {0} cannot be rewritten: {1}</source>
        <translation>无法改写层 {0}：{1}</translation>
    </message>
    <message>
        <source>layer {0} has alt_width {1}, but its input and its output cannot both be cut into such rows</source>
        <translation>层 {0} 的 alt_width 为 {1}，但其输入和输出不能都切成这样的行</translation>
    </message>
    <message>
        <source>layer {0} has no input port {1}</source>
        <translation>层 {0} 没有输入端口 {1}</translation>
    </message>
    <message>
        <source>layer {0} has no input {1}</source>
        <translation>层 {0} 没有输入 {1}</translation>
    </message>
    <message>
        <source>layer {0} has no output port {1}</source>
        <translation>层 {0} 没有输出端口 {1}</translation>
    </message>
    <message>
        <source>layer {0} has no output {1}</source>
        <translation>层 {0} 没有输出 {1}</translation>
    </message>
    <message>
        <source>layer {0} has {1} outputs, but its type computes only {2}</source>
        <translation>层 {0} 有 {1} 个输出，但其类型只计算 {2} 个</translation>
    </message>
    <message>
        <source>layer {0} is part of a cycle: it depends on its own output</source>
        <translation>层 {0} 处于环中：它依赖自己的输出</translation>
    </message>
    <message>
        <source>layer {0} of type {1}: {2}</source>
        <translation>类型为 {1} 的层 {0}：{2}</translation>
    </message>
    <message>
        <source>layer {0} reads {1}, which has no value</source>
        <translation>层 {0} 读取的 {1} 没有值</translation>
    </message>
    <message>
        <source>layer {0}: {1}</source>
        <translation>层 {0}：{1}</translation>
    </message>
    <message>
        <source>layers in the body of loop {0} were rewritten</source>
        <translation>循环 {0} 的循环体中有层被改写</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>loading the blob</source>
        <translation>加载 blob </translation>
    </message>
    <message>
        <source>loop {0} is inside another loop, which the device cannot run</source>
        <translation>循环 {0} 位于另一个循环之内，设备无法运行</translation>
    </message>
    <message>
        <source>loop {0} only runs the LSTM cell {1} over a sequence</source>
        <translation>循环 {0} 只是在序列上运行 LSTM 单元 {1}</translation>
    </message>
    <message>
        <source>loops are nested deeper than the limit of {0}</source>
        <translation>循环的嵌套深度超出上限 {0}</translation>
    </message>
    <message>
        <source>made-up firmware</source>
        <translation>模拟固件</translation>
    </message>
    <message>
        <source>matrices of shapes {0} and {1} cannot be multiplied</source>
        <translation>形状为 {0} 和 {1} 的矩阵不能相乘</translation>
    </message>
    <message>
        <source>negating, joining, scaling and rectifying the output of {0} is one SCRelu stage</source>
        <translation>对 {0} 的输出取反、拼接、缩放和整流，合为一个 SCRelu 阶段</translation>
    </message>
    <message>
        <source>neither its stride nor its dilation is a multiple of the other</source>
        <translation>其步长和空洞率互不为倍数</translation>
    </message>
    <message>
        <source>no IR can hold both legacy layers and opset layers, such as {0}</source>
        <translation>任何 IR 都不能同时包含旧式层和 opset 层（如 {0}）</translation>
    </message>
    <message>
        <source>no edge leads to input port {0} of layer {1}</source>
        <translation>没有边连到层 {1} 的输入端口 {0}</translation>
    </message>
    <message>
        <source>no layer writes the output {0}: it has the values of {1}</source>
        <translation>没有层写入输出 {0}：它取 {1} 的值</translation>
    </message>
    <message>
        <source>no output of the network depends on {0}</source>
        <translation>网络的输出都不依赖 {0}</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and first passes the tolerance at {0}, which is {1} off</source>
        <translation>没有哪个阶段单独出错：FP16 的舍入误差不断累积，在 {0} 处首次超出容差，偏差为 {1}</translation>
    </message>
    <message>
        <source>no stage uses it any more</source>
        <translation>已没有阶段使用它</translation>
    </message>
    <message>
        <source>no stage writes the network&apos;s output {0}</source>
        <translation>没有阶段写入网络的输出 {0}</translation>
    </message>
    <message>
        <source>no tiles fit the hardware engine: in the smallest, {0}</source>
        <translation>没有适合硬件引擎的分块：即使是最小的分块，{0}</translation>
    </message>
    <message>
        <source>node {0} ({1}): {2}</source>
        <translation>节点 {0}（{1}）：{2}</translation>
    </message>
    <message>
        <source>nothing feeds {0} in its body</source>
        <translation>其循环体中的 {0} 没有数据来源</translation>
    </message>
    <message>
        <source>nothing gives the shape of its output</source>
        <translation>其输出的形状无从得知</translation>
    </message>
    <message>
        <source>nothing gives the tensor {0}</source>
        <translation>张量 {0} 没有来源</translation>
    </message>
    <message>
        <source>nothing gives the type of its values</source>
        <translation>其值的类型无从得知</translation>
    </message>
    <message>
        <source>nothing reads {0}</source>
        <translation>{0} 无人读取</translation>
    </message>
    <message>
        <source>observed outputs stand in for a device, so the two cannot be compared at once</source>
        <translation>实测输出用来代替设备，因此两者不能同时比较</translation>
    </message>
    <message>
        <source>observed outputs</source>
        <translation>实测输出</translation>
    </message>
    <message>
        <source>on the SHAVEs, biases are added by a stage of their own</source>
        <translation>在 SHAVE 上，偏置由单独的阶段相加</translation>
    </message>
    <message>
        <source>on the SHAVEs, scales are applied by a stage of their own</source>
        <translation>在 SHAVE 上，缩放由单独的阶段施加</translation>
    </message>
    <message>
        <source>one stage can add the bias of {0} and apply {1}</source>
        <translation>一个阶段就能加上 {0} 的偏置并施加 {1}</translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices (status {0})</source>
        <translation>oneDNN 无法将两个矩阵相乘（状态 {0}）</translation>
    </message>
    <message>
        <source>only a sum can have coefficients</source>
        <translation>只有求和才能带系数</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>只能打开一个文件</translation>
    </message>
    <message>
        <source>output {0} KiB exceeds the CMX limit of {1} KiB</source>
        <translation>输出 {0} KiB 超出 CMX 上限 {1} KiB</translation>
    </message>
    <message>
        <source>output {0} differs only because near-ties were decided the other way</source>
        <translation>输出 {0} 的差异只是因为几乎持平的值取舍不同</translation>
    </message>
    <message>
        <source>output {0} is also read by {1}, which may need another layout</source>
        <translation>输出 {0} 还被 {1} 读取，后者可能需要另一种布局</translation>
    </message>
    <message>
        <source>output {0} must read exactly one tensor</source>
        <translation>输出 {0} 必须恰好读取一个张量</translation>
    </message>
    <message>
        <source>output {0} was not compared, because it has no finite trusted value</source>
        <translation>输出 {0} 没有可信的有限值，因此未作比较</translation>
    </message>
    <message>
        <source>over height into {0}</source>
        <translation>沿高度分成 {0} 份</translation>
    </message>
    <message>
        <source>over input channels into {0}</source>
        <translation>沿输入通道分成 {0} 份</translation>
    </message>
    <message>
        <source>over the batch into {0}</source>
        <translation>沿批分成 {0} 份</translation>
    </message>
    <message>
        <source>over width into {0}</source>
        <translation>沿宽度分成 {0} 份</translation>
    </message>
    <message>
        <source>pass {0} failed: {1}</source>
        <translation>Pass {0} 失败：{1}</translation>
    </message>
    <message>
        <source>pass {0} left an invalid graph: {1}</source>
        <translation>Pass {0} 留下了无效的图：{1}</translation>
    </message>
    <message>
        <source>reporting its memory</source>
        <translation>报告内存</translation>
    </message>
    <message>
        <source>reporting its temperature</source>
        <translation>报告温度</translation>
    </message>
    <message>
        <source>reporting the stages&apos; times</source>
        <translation>报告各阶段耗时</translation>
    </message>
    <message>
        <source>running the network</source>
        <translation>运行网络</translation>
    </message>
    <message>
        <source>say where the results go, with -o OUT.npz</source>
        <translation>请用 -o OUT.npz 指定结果的保存位置</translation>
    </message>
    <message>
        <source>shape {0} cannot be broadcast to {1}</source>
        <translation>形状 {0} 不能广播到 {1}</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be broadcast together</source>
        <translation>形状 {0} 和 {1} 不能一起广播</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be concatenated along axis {2}</source>
        <translation>形状 {0} 和 {1} 不能沿轴 {2} 拼接</translation>
    </message>
    <message numerus="yes">
        <source>shapes {1} and {2} differ in their first {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;shapes {1} and {2} differ in their first {0} axis&quot;</extracomment>
        <translation>
            <numerusform>形状 {1} 和 {2} 的前 {0} 个轴不同</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse tensors are not supported</source>
        <translation>不支持稀疏张量</translation>
    </message>
    <message numerus="yes">
        <source>split into its {1} groups, each from {0} channels to {2}: the stick runs one group, or one for each channel</source>
        <extracomment>{0} is the count. Singular: &quot;split into its {1} groups, each from {0} channel to {2}: the stick runs one group, or one for each channel&quot;</extracomment>
        <translation>
            <numerusform>拆分为 {1} 个组，每组从 {0} 个通道到 {2} 个：计算棒只能运行单个组，或每个通道一个组</numerusform>
        </translation>
    </message>
    <message>
        <source>split over output channels into {0}, so that each part is pooled straight from CMX: {1}</source>
        <translation>沿输出通道分成 {0} 份，使每一份都能直接从 CMX 做池化：{1}</translation>
    </message>
    <message>
        <source>split over output channels into {0}: {1}</source>
        <translation>沿输出通道分成 {0} 份：{1}</translation>
    </message>
    <message>
        <source>split {0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>stage {0} ({1}) cannot run: {2}</source>
        <translation>阶段 {0}（{1}）无法运行：{2}</translation>
    </message>
    <message>
        <source>stage {0} cannot be simulated, because its type is {1}</source>
        <translation>阶段 {0} 的类型是 {1}，因此无法模拟</translation>
    </message>
    <message>
        <source>stage {0} ends a loop that has no start</source>
        <translation>阶段 {0} 结束了一个没有起点的循环</translation>
    </message>
    <message>
        <source>stage {0} finds no room in CMX for its {1} KiB of output beside {2} KiB of other tensors</source>
        <translation>CMX 中已有 {2} KiB 的其他张量，阶段 {0} 的 {1} KiB 输出放不下</translation>
    </message>
    <message>
        <source>stage {0} has no input {1}</source>
        <translation>阶段 {0} 没有输入 {1}</translation>
    </message>
    <message>
        <source>stage {0} has no output {1}</source>
        <translation>阶段 {0} 没有输出 {1}</translation>
    </message>
    <message>
        <source>stage {0} has no output</source>
        <translation>阶段 {0} 没有输出</translation>
    </message>
    <message>
        <source>stage {0} is needed, but MYRIAD_DISABLE_REORDER forbids it</source>
        <translation>需要阶段 {0}，但 MYRIAD_DISABLE_REORDER 禁止了它</translation>
    </message>
    <message>
        <source>stage {0} is padded so deeply that a plane of its output meets no input</source>
        <translation>阶段 {0} 的填充太深，以致其输出的某个平面碰不到任何输入</translation>
    </message>
    <message>
        <source>stage {0} is part of a cycle: it depends on its own output</source>
        <translation>阶段 {0} 处于环中：它依赖自己的输出</translation>
    </message>
    <message>
        <source>stage {0} is right when it runs alone, but in the device&apos;s memory its data is overwritten or lies elsewhere</source>
        <translation>阶段 {0} 单独运行时是正确的，但在设备内存中其数据被覆盖或位置不对</translation>
    </message>
    <message>
        <source>stage {0} is {1} off even when it gets the reference&apos;s inputs</source>
        <translation>即使得到参考的输入，阶段 {0} 的偏差也有 {1}</translation>
    </message>
    <message>
        <source>stage {0} needs its input and its output in the same order</source>
        <translation>阶段 {0} 要求其输入和输出的顺序相同</translation>
    </message>
    <message>
        <source>stage {0} needs the SHAVEs whose CMX slices hold {1} KiB of tensors</source>
        <translation>阶段 {0} 需要的 SHAVE 的 CMX 切片中存放着 {1} KiB 的张量</translation>
    </message>
    <message>
        <source>stage {0} needs {1} bytes to unroll its input, over 2 GiB</source>
        <translation>阶段 {0} 展开其输入需要 {1} 字节，超过 2 GiB</translation>
    </message>
    <message>
        <source>stage {0} of the blob reads it</source>
        <translation>blob 的阶段 {0} 读取它</translation>
    </message>
    <message>
        <source>stage {0} of type {1} cannot be in a blob</source>
        <translation>类型为 {1} 的阶段 {0} 不能出现在 blob 中</translation>
    </message>
    <message>
        <source>stage {0} or {1} is part of an injection already</source>
        <translation>阶段 {0} 或 {1} 已经参与了注入</translation>
    </message>
    <message>
        <source>stage {0} reads another stage&apos;s scratch buffer</source>
        <translation>阶段 {0} 读取了另一个阶段的暂存缓冲区</translation>
    </message>
    <message>
        <source>stage {0} reads data that was removed</source>
        <translation>阶段 {0} 读取了已移除的数据</translation>
    </message>
    <message>
        <source>stage {0} reads {1}, which no stage writes</source>
        <translation>阶段 {0} 读取的 {1} 没有任何阶段写入</translation>
    </message>
    <message>
        <source>stage {0} still has {1} groups</source>
        <translation>阶段 {0} 仍有 {1} 个组</translation>
    </message>
    <message>
        <source>stage {0} was removed twice</source>
        <translation>阶段 {0} 被移除了两次</translation>
    </message>
    <message>
        <source>stage {0} writes {1}, which is read-only</source>
        <translation>阶段 {0} 写入了只读的 {1}</translation>
    </message>
    <message numerus="yes">
        <source>stage {1} takes {0} inputs, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;stage {1} takes {0} input, not {2}&quot;</extracomment>
        <translation>
            <numerusform>阶段 {1} 需要 {0} 个输入，而不是 {2} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>stages {0} and {1} both write {2}</source>
        <translation>阶段 {0} 和 {1} 都写入 {2}</translation>
    </message>
    <message>
        <source>stages {0} and {1} have different batches</source>
        <translation>阶段 {0} 和 {1} 的批大小不同</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>sweep needs the network&apos;s IR: a blob is compiled already</source>
        <translation>sweep 需要网络的 IR：blob 已经编译过了</translation>
    </message>
    <message>
        <source>taking its dilation apart would pad its input to {0}x{1}</source>
        <translation>拆解其空洞会使输入被填充到 {0}x{1}</translation>
    </message>
    <message>
        <source>taps can only be added after all passes have run</source>
        <translation>只有运行完全部 Pass 才能添加探针</translation>
    </message>
    <message>
        <source>tensor {0} does not hold numbers of a supported type</source>
        <translation>张量 {0} 所含数字的类型不受支持</translation>
    </message>
    <message>
        <source>tensor {0} is part of a cycle: it depends on itself</source>
        <translation>张量 {0} 处于环中：它依赖自身</translation>
    </message>
    <message>
        <source>tensor {0}: {1}</source>
        <translation>张量 {0}：{1}</translation>
    </message>
    <message>
        <source>the CMX limit for tiling cannot be negative</source>
        <translation>分块的 CMX 上限不能为负</translation>
    </message>
    <message>
        <source>the GEMM kernel wants its first matrix, {0}, transposed beforehand</source>
        <translation>GEMM 内核要求其第一个矩阵 {0} 预先转置</translation>
    </message>
    <message>
        <source>the XML is malformed at line {0}: {1}</source>
        <translation>XML 第 {0} 行格式有误：{1}</translation>
    </message>
    <message>
        <source>the added pass &quot;{0}&quot; needs a name and a function</source>
        <translation>添加的 Pass“{0}”需要名称和函数</translation>
    </message>
    <message>
        <source>the best {0} of {1} values cannot be taken</source>
        <translation>无法从 {1} 个值中取最优的 {0} 个</translation>
    </message>
    <message>
        <source>the blob has a stage that this firmware does not support.</source>
        <translation>blob 中有此固件不支持的阶段。</translation>
    </message>
    <message numerus="yes">
        <source>the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} become zero</source>
        <extracomment>{0} is the count. Singular: &quot;the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} becomes zero&quot;</extracomment>
        <translation>
            <numerusform>blob 不保留小于 6.1e-5 的常量，因此 {2} 的某个常量的 {1} 个值中有 {0} 个变为零</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the body of loop {1} is repeated for each of its {0} turns</source>
        <extracomment>{0} is the count. Singular: &quot;the body of loop {1} is written out for its {0} turn&quot;</extracomment>
        <translation>
            <numerusform>循环 {1} 的循环体按其 {0} 次迭代逐一展开</numerusform>
        </translation>
    </message>
    <message>
        <source>the boxes of {0} depend only on sizes, so they are computed now</source>
        <translation>{0} 的框只取决于尺寸，因此现在就计算</translation>
    </message>
    <message>
        <source>the channels of input {0} have different scales, which the stick cannot apply</source>
        <translation>输入 {0} 各通道的缩放不同，计算棒无法施加</translation>
    </message>
    <message>
        <source>the constants of {0} and {1} are merged</source>
        <translation>{0} 和 {1} 的常量已合并</translation>
    </message>
    <message>
        <source>the constants that the model computes are past the limit for their size</source>
        <translation>模型计算出的常量超出了大小上限</translation>
    </message>
    <message>
        <source>the device cannot convert {0} to {1}</source>
        <translation>设备无法将 {0} 转换为 {1}</translation>
    </message>
    <message>
        <source>the device does not count the indices of {0} from the end</source>
        <translation>设备不会从末尾倒数 {0} 的索引</translation>
    </message>
    <message>
        <source>the device has no {0}, so {1} is spelt out in simpler layers</source>
        <translation>设备没有 {0}，因此用更简单的层展开 {1}</translation>
    </message>
    <message>
        <source>the device holds wide integers and truth values as 32-bit integers</source>
        <translation>设备以 32 位整数存放宽整数和布尔值</translation>
    </message>
    <message numerus="yes">
        <source>the device repeats these {0} stages {1} times</source>
        <extracomment>{0} is the count. Singular: &quot;the device repeats this {0} stage {1} times&quot;</extracomment>
        <translation>
            <numerusform>设备将这 {0} 个阶段重复 {1} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>the device returned {0} bytes, but the outputs take {1}</source>
        <translation>设备返回了 {0} 字节，但输出需要 {1} 字节</translation>
    </message>
    <message>
        <source>the device runs the network once for each of the {0} items of the batch</source>
        <translation>设备对批中的 {0} 个样本各运行一次网络</translation>
    </message>
    <message>
        <source>the device takes tensors of up to {0} dimensions, not {1}</source>
        <translation>设备接受的张量最多 {0} 维，而不是 {1} 维</translation>
    </message>
    <message>
        <source>the device&apos;s outputs differ from the reference&apos;s and the simulator&apos;s; no stage is seen to be wrong alone, and the difference shows first at {0}</source>
        <translation>设备的输出与参考和模拟器都不同；未发现哪个阶段单独出错，差异最先出现在 {0}</translation>
    </message>
    <message>
        <source>the edge from layer {0} to layer {1} is wrong: {2}</source>
        <translation>从层 {0} 到层 {1} 的边有误：{2}</translation>
    </message>
    <message numerus="yes">
        <source>the engine takes its work as descriptors: {1} for {0} output channels</source>
        <extracomment>{0} is the count. Singular: &quot;the engine takes its work as descriptors: {1} for {0} output channel&quot;</extracomment>
        <translation>
            <numerusform>引擎以描述符的形式接收任务：{0} 个输出通道用 {1} 个描述符</numerusform>
        </translation>
    </message>
    <message>
        <source>the equation &quot;{0}&quot; does not fit the inputs</source>
        <translation>方程“{0}”与输入不符</translation>
    </message>
    <message>
        <source>the external data is past the limit of 2 GiB</source>
        <translation>外部数据超出了 2 GiB 的上限</translation>
    </message>
    <message>
        <source>the factors that follow {0} go into its weights</source>
        <translation>{0} 之后的因子并入其权重</translation>
    </message>
    <message>
        <source>the field {0} is too large for FP32</source>
        <translation>字段 {0} 超出了 FP32 的范围</translation>
    </message>
    <message>
        <source>the field {0} is wrong: {1}</source>
        <translation>字段 {0} 有误：{1}</translation>
    </message>
    <message>
        <source>the field {0} must be a list in square brackets</source>
        <translation>字段 {0} 必须是用方括号括起的列表</translation>
    </message>
    <message>
        <source>the field {0} must be a number</source>
        <translation>字段 {0} 必须是数字</translation>
    </message>
    <message>
        <source>the field {0} must be a whole number from 0 to {1}</source>
        <translation>字段 {0} 必须是 0 到 {1} 的整数</translation>
    </message>
    <message>
        <source>the field {0} must be an object</source>
        <translation>字段 {0} 必须是对象</translation>
    </message>
    <message>
        <source>the field {0} must be text in double quotes</source>
        <translation>字段 {0} 必须是用双引号括起的文本</translation>
    </message>
    <message>
        <source>the field {0} is not a path: it holds a null character</source>
        <translation>字段 {0} 不是路径：它含有空字符</translation>
    </message>
    <message>
        <source>the field {0} must be true or false</source>
        <translation>字段 {0} 必须是 true 或 false</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the graph has no data {0}</source>
        <translation>图中没有数据 {0}</translation>
    </message>
    <message>
        <source>the graph has no stage {0}</source>
        <translation>图中没有阶段 {0}</translation>
    </message>
    <message>
        <source>the graph has not been given its places in memory yet</source>
        <translation>图尚未分配内存位置</translation>
    </message>
    <message>
        <source>the hardware cannot average even windows ({0}x{1}) over an odd input ({2}x{3})</source>
        <translation>硬件无法在奇数尺寸的输入（{2}x{3}）上对偶数窗口（{0}x{1}）求平均</translation>
    </message>
    <message>
        <source>the hardware cannot average {0}x{0} windows with a stride of {1}</source>
        <translation>硬件无法以步长 {1} 对 {0}x{0} 窗口求平均</translation>
    </message>
    <message>
        <source>the hardware cannot deconvolve, so the input is spread {0}x{1} apart and convolved with the mirrored kernel</source>
        <translation>硬件不能做反卷积，因此将输入按 {0}x{1} 的间隔展开，再与翻转的卷积核做卷积</translation>
    </message>
    <message>
        <source>the hardware cannot dilate by {0}x{1}, so {2} interleaved parts of the input are convolved apart</source>
        <translation>硬件不支持 {0}x{1} 的空洞，因此对输入中交错的 {2} 个部分分别做卷积</translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average, and a result of {0}x{1} is mostly border</source>
        <translation>硬件求平均时无法排除填充，而 {0}x{1} 的结果大部分是边缘</translation>
    </message>
    <message>
        <source>the hardware cannot pad a 3x3 pooling with a stride of 2 by 2 at the right and the bottom only</source>
        <translation>硬件无法对步长为 2 的 3x3 池化只在右侧和底部填充 2</translation>
    </message>
    <message>
        <source>the hardware cannot pool 2x2 windows with a stride of 1 and same_upper padding into an even size</source>
        <translation>硬件无法以步长 1 和 same_upper 填充将 2x2 窗口池化为偶数尺寸</translation>
    </message>
    <message>
        <source>the hardware engine applies {0} to its results at no cost</source>
        <translation>硬件引擎可以无开销地对结果施加 {0}</translation>
    </message>
    <message>
        <source>the hardware engine can follow a 3x3 convolution with a 2x2 max pooling in one job</source>
        <translation>硬件引擎可以在一个任务中先做 3x3 卷积再做 2x2 最大池化</translation>
    </message>
    <message>
        <source>the hardware engine cannot pool an odd size ({0}x{1}) with an even window ({2}x{3})</source>
        <translation>硬件引擎无法用偶数窗口（{2}x{3}）对奇数尺寸（{0}x{1}）做池化</translation>
    </message>
    <message>
        <source>the hardware engine cannot step through a tensor {0} with strides {1}</source>
        <translation>硬件引擎无法以步幅 {1} 遍历张量 {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no depthwise convolution, so {0} channels become full convolutions of up to {1}, whose other weights are zero</source>
        <translation>硬件引擎没有逐通道卷积，因此 {0} 个通道变为若干个至多 {1} 通道的完整卷积，其余权重为零</translation>
    </message>
    <message>
        <source>the hardware engine has no mode {0}</source>
        <translation>硬件引擎没有模式 {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no operation {0}</source>
        <translation>硬件引擎没有运算 {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no pooling of kind {0}</source>
        <translation>硬件引擎没有种类为 {0} 的池化</translation>
    </message>
    <message>
        <source>the hardware engine has no way to run it</source>
        <translation>硬件引擎没有办法运行它</translation>
    </message>
    <message>
        <source>the hardware engine is switched off</source>
        <translation>硬件引擎已关闭</translation>
    </message>
    <message>
        <source>the hardware engine needs constant weights, and {0} is computed</source>
        <translation>硬件引擎需要常量权重，而 {0} 是计算得到的</translation>
    </message>
    <message>
        <source>the hardware engine needs {0} at a multiple of {1} bytes, but it is at {2}</source>
        <translation>硬件引擎要求 {0} 位于 {1} 字节的倍数处，但它位于 {2}</translation>
    </message>
    <message>
        <source>the hardware engine pads a {0}x{1} window by {2}, {3}, {4} and {5} (left, right, top, bottom), not by {6}, {7}, {8} and {9}</source>
        <translation>硬件引擎对 {0}x{1} 窗口的填充是 {2}、{3}、{4} 和 {5}（左、右、上、下），而不是 {6}、{7}、{8} 和 {9}</translation>
    </message>
    <message numerus="yes">
        <source>the hardware engine takes input channels in blocks, so {0} are widened to {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the hardware engine takes input channels in blocks, so {0} is widened to {1}&quot;</extracomment>
        <translation>
            <numerusform>硬件引擎按块读取输入通道，因此将 {0} 个扩充为 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware engine takes the {0} inputs of a fully connected layer as channels</source>
        <translation>硬件引擎将全连接层的 {0} 个输入当作通道</translation>
    </message>
    <message>
        <source>the hardware engine would make {1} outputs along an axis of {0}, which should have {2}; put the layer on MYRIAD_HW_BLACK_LIST</source>
        <translation>硬件引擎会沿长度为 {0} 的轴产生 {1} 个输出，而应为 {2} 个；请将该层加入 MYRIAD_HW_BLACK_LIST</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, but the network&apos;s output {0} is in DDR</source>
        <translation>硬件引擎写入 CMX，但网络的输出 {0} 位于 DDR</translation>
    </message>
    <message>
        <source>the hardware is slower with even windows over more than 1000x700, and its input is {0}x{1}</source>
        <translation>在大于 1000x700 的输入上使用偶数窗口时硬件更慢，而其输入为 {0}x{1}</translation>
    </message>
    <message>
        <source>the hardware may hang when it pools 2x2 windows of a 382x214 input</source>
        <translation>硬件对 382x214 的输入做 2x2 池化时可能挂起</translation>
    </message>
    <message>
        <source>the hardware runs it as a convolution: its {0} inputs are {1} channels of {2}x{2}</source>
        <translation>硬件将它当作卷积运行：其 {0} 个输入即 {1} 个 {2}x{2} 的通道</translation>
    </message>
    <message>
        <source>the hardware stage has no descriptors</source>
        <translation>该硬件阶段没有描述符</translation>
    </message>
    <message>
        <source>the hardware would not give a result of {0}x{1}</source>
        <translation>硬件不会给出 {0}x{1} 的结果</translation>
    </message>
    <message>
        <source>the indices of {0} are computed in 32 bits, and then converted</source>
        <translation>{0} 的索引以 32 位计算，然后再转换</translation>
    </message>
    <message>
        <source>the input has shape {0}, but needs a batch, channels and 1 to 3 spatial axes</source>
        <translation>输入的形状为 {0}，但需要批、通道和 1 到 3 个空间轴</translation>
    </message>
    <message>
        <source>the input packet has {0} bytes, but the inputs take {1}</source>
        <translation>输入数据包有 {0} 字节，但输入需要 {1} 字节</translation>
    </message>
    <message>
        <source>the input rows in use take {0} KiB, and the engine holds {1} KiB</source>
        <translation>正在使用的输入行占 {0} KiB，而引擎只能容纳 {1} KiB</translation>
    </message>
    <message>
        <source>the layer is lowered to stages</source>
        <translation>该层被转换为阶段</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one {1}</source>
        <translation>以 {0} 结尾的这些层计算的是一个 {1}</translation>
    </message>
    <message>
        <source>the layout helper {0} could not be started</source>
        <translation>无法启动布局辅助程序 {0}</translation>
    </message>
    <message>
        <source>the loop that {0} starts has no end</source>
        <translation>{0} 开始的循环没有终点</translation>
    </message>
    <message>
        <source>the mean image does not fit input {0}, of shape {1}</source>
        <translation>均值图像不适合形状为 {1} 的输入 {0}</translation>
    </message>
    <message>
        <source>the model asks for a mean to be taken from {0}</source>
        <translation>模型要求从 {0} 中减去均值</translation>
    </message>
    <message>
        <source>the model has moved from {0} to {1}; its digest is the same</source>
        <translation>模型已从 {0} 移到 {1}；其摘要未变</translation>
    </message>
    <message>
        <source>the model of the project {0} is no longer at {1}; open the project in the window to find it again, or correct its field model.path</source>
        <translation>项目 {0} 的模型已不在 {1}；请在窗口中打开项目以重新找到它，或更正其字段 model.path</translation>
    </message>
    <message>
        <source>the network does not work on one item of its batch of {0} ({1}); set MYRIAD_DETECT_NETWORK_BATCH=NO to compile it whole</source>
        <translation>网络无法只处理其 {0} 个样本的批中的一个（{1}）；请设置 MYRIAD_DETECT_NETWORK_BATCH=NO 以整体编译</translation>
    </message>
    <message>
        <source>the network has more layers than the limit of {0}</source>
        <translation>网络的层数超出上限 {0}</translation>
    </message>
    <message>
        <source>the network has no layer {0}</source>
        <translation>网络中没有层 {0}</translation>
    </message>
    <message>
        <source>the network has no outputs</source>
        <translation>网络没有输出</translation>
    </message>
    <message>
        <source>the network&apos;s ports and constants are stored without gaps</source>
        <translation>网络的端口和常量是无间隙存放的</translation>
    </message>
    <message>
        <source>the network&apos;s tensors become the stick&apos;s data</source>
        <translation>网络的张量变为计算棒的数据</translation>
    </message>
    <message>
        <source>the options leave out layers of type {0}</source>
        <translation>选项略去了类型为 {0} 的层</translation>
    </message>
    <message>
        <source>the options leave out what cannot be compiled: {0}</source>
        <translation>选项略去了无法编译的部分：{0}</translation>
    </message>
    <message>
        <source>the order should name each of the {0} axes once</source>
        <translation>顺序应将 {0} 个轴各指定一次</translation>
    </message>
    <message>
        <source>the output {0} is declared as {1}</source>
        <translation>输出 {0} 被声明为 {1}</translation>
    </message>
    <message>
        <source>the padding leaves nothing of the output</source>
        <translation>扣除填充后输出为空</translation>
    </message>
    <message>
        <source>the padding should have a value for each of the {0} axes</source>
        <translation>填充应为 {0} 个轴各给出一个值</translation>
    </message>
    <message>
        <source>the parts are estimated to be faster</source>
        <translation>估计分成几部分会更快</translation>
    </message>
    <message>
        <source>the pass {0} should follow &quot;{1}&quot;, but there is no such pass</source>
        <translation>Pass {0} 应位于“{1}”之后，但没有这个 Pass</translation>
    </message>
    <message>
        <source>the patches of {0} tile the image, as those of ReorgYolo do</source>
        <translation>{0} 的图块像 ReorgYolo 的那样铺满图像</translation>
    </message>
    <message>
        <source>the permutations {0} and {1} can be done as one</source>
        <translation>置换 {0} 和 {1} 可以一次完成</translation>
    </message>
    <message>
        <source>the plane cannot be cut into tiles of a shape that the engine takes</source>
        <translation>该平面无法切成引擎接受的形状的分块</translation>
    </message>
    <message>
        <source>the project switches off the pass {0}, which is not installed</source>
        <translation>项目关闭了 Pass {0}，但该 Pass 未安装</translation>
    </message>
    <message>
        <source>the project&apos;s field {0} is unknown to this release, and has no effect</source>
        <translation>此版本不认识项目中的字段 {0}，该字段不起作用</translation>
    </message>
    <message>
        <source>the range has no end, or too many values</source>
        <translation>该范围没有终点，或值太多</translation>
    </message>
    <message>
        <source>the range of tensor {0} cannot be negative</source>
        <translation>张量 {0} 的范围不能为负</translation>
    </message>
    <message>
        <source>the reference is what a target is compared with: compare --on simulator or usb</source>
        <translation>参考是用来与目标比较的基准：请用 compare --on simulator 或 usb</translation>
    </message>
    <message>
        <source>the reference needs the source network, which a blob does not hold</source>
        <translation>参考需要源网络，而 blob 中没有</translation>
    </message>
    <message>
        <source>the reference runs the source network, so it takes no --after</source>
        <translation>参考运行的是源网络，因此不接受 --after</translation>
    </message>
    <message>
        <source>the shape of input {0} must have sizes of at least 1</source>
        <translation>输入 {0} 的形状中各尺寸必须至少为 1</translation>
    </message>
    <message>
        <source>the shape that {0} gives is fixed at {1}</source>
        <translation>{0} 给出的形状固定为 {1}</translation>
    </message>
    <message>
        <source>the size or offset {0} is too large</source>
        <translation>大小或偏移 {0} 太大</translation>
    </message>
    <message numerus="yes">
        <source>the slice names {0} axes, but the input has {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the slice names {0} axis, but the input has {1}&quot;</extracomment>
        <translation>
            <numerusform>切片指定了 {0} 个轴，但输入有 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the stage does not end where it should</source>
        <translation>该阶段没有在应有的位置结束</translation>
    </message>
    <message>
        <source>the stage has parameters of another stage type</source>
        <translation>该阶段带有另一种阶段类型的参数</translation>
    </message>
    <message>
        <source>the stage that is injected into it cannot be found</source>
        <translation>找不到注入其中的阶段</translation>
    </message>
    <message>
        <source>the stage uses a port that has no data</source>
        <translation>该阶段使用了没有数据的端口</translation>
    </message>
    <message>
        <source>the stick always merges repeated labels</source>
        <translation>计算棒总是合并重复的标签</translation>
    </message>
    <message>
        <source>the stick can run it, but it is not yet supported by Stagescope</source>
        <translation>计算棒可以运行它，但 Stagescope 尚不支持</translation>
    </message>
    <message>
        <source>the stick cannot blend integers</source>
        <translation>计算棒无法对整数插值</translation>
    </message>
    <message>
        <source>the stick cannot broadcast its weights</source>
        <translation>计算棒无法广播其权重</translation>
    </message>
    <message>
        <source>the stick cannot decrease labels unless the background is label 0</source>
        <translation>除非背景是标签 0，否则计算棒无法递减标签</translation>
    </message>
    <message>
        <source>the stick cannot pad by a negative amount</source>
        <translation>计算棒不能做负数填充</translation>
    </message>
    <message>
        <source>the stick cannot pad while it resizes</source>
        <translation>计算棒不能在调整尺寸的同时填充</translation>
    </message>
    <message>
        <source>the stick cannot resize dimension {0}</source>
        <translation>计算棒无法调整维度 {0} 的尺寸</translation>
    </message>
    <message>
        <source>the stick computes in FP16, and {0} is {1}</source>
        <translation>计算棒以 FP16 计算，而 {0} 是 {1}</translation>
    </message>
    <message>
        <source>the stick gives only tensors that a stage writes</source>
        <translation>计算棒只能给出由阶段写入的张量</translation>
    </message>
    <message>
        <source>the stick has no deconvolution over three axes</source>
        <translation>计算棒没有三个轴上的反卷积</translation>
    </message>
    <message>
        <source>the stick has no element-wise operation {0}</source>
        <translation>计算棒没有逐元素运算 {0}</translation>
    </message>
    <message>
        <source>the stick has no grouped convolution over three axes</source>
        <translation>计算棒没有三个轴上的分组卷积</translation>
    </message>
    <message>
        <source>the stick has no stage for it</source>
        <translation>计算棒没有对应的阶段</translation>
    </message>
    <message>
        <source>the stick has no stage for its mode, {0}</source>
        <translation>计算棒没有对应其模式 {0} 的阶段</translation>
    </message>
    <message>
        <source>the stick has no stage for the activation {0}</source>
        <translation>计算棒没有对应激活函数 {0} 的阶段</translation>
    </message>
    <message>
        <source>the stick has no type {0}</source>
        <translation>计算棒没有类型 {0}</translation>
    </message>
    <message>
        <source>the stick needs the data and both initial states as inputs, and no more</source>
        <translation>计算棒需要且只接受数据和两个初始状态作为输入</translation>
    </message>
    <message>
        <source>the stick runs a sequence in only one direction</source>
        <translation>计算棒只能沿一个方向运行序列</translation>
    </message>
    <message>
        <source>the stick takes a pyramid of at most {0} levels</source>
        <translation>计算棒接受的金字塔最多有 {0} 级</translation>
    </message>
    <message>
        <source>the stick updates only along the first axis, for which its updates would be {0}</source>
        <translation>计算棒只能沿第一个轴更新，此时其更新值应为 {0}</translation>
    </message>
    <message>
        <source>the stick&apos;s Gather has no batch axes</source>
        <translation>计算棒的 Gather 没有批轴</translation>
    </message>
    <message>
        <source>the stick&apos;s axes must include the last, and not the batch</source>
        <translation>计算棒要求各轴包含最后一个轴，且不含批轴</translation>
    </message>
    <message>
        <source>the stream {0} is not open.</source>
        <translation>流 {0} 未打开。</translation>
    </message>
    <message>
        <source>the stride of {0} along {1} must be at least {2}</source>
        <translation>{0} 沿 {1} 的步幅必须至少为 {2}</translation>
    </message>
    <message>
        <source>the taps take more than 2 GiB</source>
        <translation>探针占用超过 2 GiB</translation>
    </message>
    <message>
        <source>the tensor has no dimension {0}</source>
        <translation>该张量没有维度 {0}</translation>
    </message>
    <message>
        <source>the values of this tensor are not known</source>
        <translation>此张量的值未知</translation>
    </message>
    <message>
        <source>the {0} comes from layer {1} ({2})</source>
        <translation>{0} 来自层 {1}（{2}）</translation>
    </message>
    <message>
        <source>the {0} comes from the constant {1}</source>
        <translation>{0} 来自常量 {1}</translation>
    </message>
    <message>
        <source>the {0} comes from the input {1}</source>
        <translation>{0} 来自输入 {1}</translation>
    </message>
    <message>
        <source>the {0} operation becomes a legacy {1} layer</source>
        <translation>{0} 运算变为旧式 {1} 层</translation>
    </message>
    <message>
        <source>there are more than {0} buffers</source>
        <translation>缓冲区超过 {0} 个</translation>
    </message>
    <message>
        <source>there are no inputs to compare on</source>
        <translation>没有可用于比较的输入</translation>
    </message>
    <message>
        <source>there are no values for {0}</source>
        <translation>{0} 没有数值</translation>
    </message>
    <message numerus="yes">
        <source>there are {0} weights where {1} are needed</source>
        <extracomment>{0} is the count. Singular: &quot;there is {0} weight where {1} are needed&quot;</extracomment>
        <translation>
            <numerusform>有 {0} 个权重，但需要 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>there can be 0 to {0} extra slices, not {1}</source>
        <translation>额外切片数只能是 0 到 {0}，而不是 {1}</translation>
    </message>
    <message>
        <source>there is a pass {0} already</source>
        <translation>已经有 Pass {0} 了</translation>
    </message>
    <message>
        <source>there is no axis {0} in a tensor of rank {1}</source>
        <translation>秩为 {1} 的张量中没有轴 {0}</translation>
    </message>
    <message>
        <source>there is no command {0}; the nearest is {1}</source>
        <translation>没有命令 {0}；最接近的是 {1}</translation>
    </message>
    <message>
        <source>there is no element type {0}</source>
        <translation>没有元素类型 {0}</translation>
    </message>
    <message>
        <source>there is no element-wise function number {0}</source>
        <translation>没有编号为 {0} 的逐元素函数</translation>
    </message>
    <message>
        <source>there is no graph to compare</source>
        <translation>没有可比较的图</translation>
    </message>
    <message>
        <source>there is no input named &quot;{0}&quot;; the inputs are {1}</source>
        <translation>没有名为“{0}”的输入；输入有 {1}</translation>
    </message>
    <message>
        <source>there is no input or output {0}</source>
        <translation>没有输入或输出 {0}</translation>
    </message>
    <message>
        <source>there is no input {0}</source>
        <translation>没有输入 {0}</translation>
    </message>
    <message>
        <source>there is no input {0}; the network wants {1}</source>
        <translation>没有输入 {0}；网络需要 {1}</translation>
    </message>
    <message>
        <source>there is no key {0}; the nearest valid one is {1}</source>
        <translation>没有键 {0}；最接近的有效键是 {1}</translation>
    </message>
    <message>
        <source>there is no layer {0} to cut at; the nearest name is {1}</source>
        <translation>没有可供截断的层 {0}；最接近的名称是 {1}</translation>
    </message>
    <message>
        <source>there is no location {0}</source>
        <translation>没有位置 {0}</translation>
    </message>
    <message>
        <source>there is no panel {0}; the panels are {1}</source>
        <translation>没有面板 {0}；可用的面板有 {1}</translation>
    </message>
    <message>
        <source>there is no pass number {0}</source>
        <translation>没有编号为 {0} 的 Pass</translation>
    </message>
    <message>
        <source>there is no pass {0}; with these options the passes are {1}</source>
        <translation>没有 Pass {0}；在这些选项下的 Pass 有 {1}</translation>
    </message>
    <message>
        <source>there is nothing to concatenate</source>
        <translation>没有可拼接的内容</translation>
    </message>
    <message>
        <source>these {0} match nothing in the graph by name and size: {1}</source>
        <translation>这些{0}的名称和大小与图中任何内容都不符：{1}</translation>
    </message>
    <message>
        <source>this computer has no memory for a packet that it sent.</source>
        <translation>本机没有内存容纳它发送的数据包。</translation>
    </message>
    <message>
        <source>this tensor holds no values</source>
        <translation>此张量没有数值</translation>
    </message>
    <message>
        <source>together the permutations leave every element where it was</source>
        <translation>这些置换合起来不改变任何元素的位置</translation>
    </message>
    <message>
        <source>turn {0} of a loop reaches outside its tensor</source>
        <translation>循环的第 {0} 次迭代超出了其张量</translation>
    </message>
    <message>
        <source>two layers were called {0}</source>
        <translation>有两个层都叫 {0}</translation>
    </message>
    <message>
        <source>two tensors are called {0}</source>
        <translation>有两个张量都叫 {0}</translation>
    </message>
    <message>
        <source>unloading the blob</source>
        <translation>卸载 blob </translation>
    </message>
    <message>
        <source>weights and biases are multiplied by {0}, and the result divided again, so that small products keep their precision in the hardware engine</source>
        <translation>权重和偏置乘以 {0}，结果再除回去，使较小的乘积在硬件引擎中保持精度</translation>
    </message>
    <message>
        <source>weights of shape {0} do not fit an input of shape {1}</source>
        <translation>形状为 {0} 的权重不适合形状为 {1} 的输入</translation>
    </message>
    <message>
        <source>without the hardware engine, stages are fastest with {0} in order {1}</source>
        <translation>不用硬件引擎时，{0} 采用顺序 {1} 各阶段最快</translation>
    </message>
    <message>
        <source>writing loop {0} as an old IR is not yet supported</source>
        <translation>尚不支持将循环 {0} 写成旧版 IR</translation>
    </message>
    <message>
        <source>{0} ({1}) cannot lie at offset {2} with the strides {3}</source>
        <translation>{0}（{1}）不能以步幅 {3} 位于偏移 {2} 处</translation>
    </message>
    <message>
        <source>{0} ({1}): {2}</source>
        <translation>{0}（{1}）：{2}</translation>
    </message>
    <message>
        <source>{0} If the network really needs longer, raise --usb-timeout.</source>
        <translation>{0}如果网络确实需要更长时间，请调高 --usb-timeout。</translation>
    </message>
    <message>
        <source>{0} See stagescope-cli {1} --help.</source>
        <translation>{0} 请参阅 stagescope-cli {1} --help。</translation>
    </message>
    <message>
        <source>{0} adds the negative of what it subtracted</source>
        <translation>{0} 改为加上原减数的相反数</translation>
    </message>
    <message>
        <source>{0} adds the padding of {1} itself</source>
        <translation>{0} 自己加上 {1} 的填充</translation>
    </message>
    <message>
        <source>{0} and {1} are one transpose</source>
        <translation>{0} 和 {1} 合为一次转置</translation>
    </message>
    <message>
        <source>{0} and {1} each have a place already, so {2} cannot give them one buffer</source>
        <translation>{0} 和 {1} 各自都已有位置，因此 {2} 无法让它们共用缓冲区</translation>
    </message>
    <message>
        <source>{0} and {1} multiply by 1 and add 0</source>
        <translation>{0} 和 {1} 只是乘 1 加 0</translation>
    </message>
    <message>
        <source>{0} and {1} must share a buffer, but each has a place already</source>
        <translation>{0} 和 {1} 必须共用缓冲区，但各自都已有位置</translation>
    </message>
    <message>
        <source>{0} and {1} only dilate {2}</source>
        <translation>{0} 和 {1} 只是让 {2} 带上空洞</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}、{1}</translation>
    </message>
    <message>
        <source>{0} arranges its constants for the layout that it was given</source>
        <translation>{0} 按所得的布局排列其常量</translation>
    </message>
    <message>
        <source>{0} becomes a Normalize layer, which also scales its result</source>
        <translation>{0} 变为 Normalize 层，该层还会缩放结果</translation>
    </message>
    <message>
        <source>{0} becomes a legacy sequence, which has no axis for the direction</source>
        <translation>{0} 变为旧式序列，后者没有方向轴</translation>
    </message>
    <message>
        <source>{0} becomes one sequence for each direction</source>
        <translation>{0} 变为每个方向一个序列</translation>
    </message>
    <message>
        <source>{0} broadcasts its operands itself, and does not need {1}</source>
        <translation>{0} 自己会广播操作数，不需要 {1}</translation>
    </message>
    <message>
        <source>{0} bytes are due where only {1} are left</source>
        <translation>需要 {0} 字节，但只剩 {1} 字节</translation>
    </message>
    <message>
        <source>{0} bytes are too few for {1} values of shape {2}</source>
        <translation>{0} 字节不足以存放形状为 {2} 的 {1} 值</translation>
    </message>
    <message>
        <source>{0} bytes do not fill a tensor {1}</source>
        <translation>{0} 字节与张量 {1} 不符</translation>
    </message>
    <message>
        <source>{0} can apply {1} as it writes its result</source>
        <translation>{0} 可以在写出结果时顺便施加 {1}</translation>
    </message>
    <message>
        <source>{0} cannot be a stage type</source>
        <translation>{0} 不可能是阶段类型</translation>
    </message>
    <message>
        <source>{0} cannot be resized to {1}</source>
        <translation>无法将 {0} 缩放到 {1}</translation>
    </message>
    <message>
        <source>{0} cannot be switched off; the optional passes are {1}</source>
        <translation>{0} 不能关闭；可选的 Pass 有 {1}</translation>
    </message>
    <message>
        <source>{0} cannot be {1}</source>
        <translation>{0} 不能是 {1}</translation>
    </message>
    <message>
        <source>{0} cannot read {1} with the strides of {2}</source>
        <translation>{0} 无法按 {2} 的步幅读取 {1}</translation>
    </message>
    <message>
        <source>{0} cannot take a batch, so it is repeated for each of the {1} items</source>
        <translation>{0} 不能处理批，因此对 {1} 个样本逐一重复</translation>
    </message>
    <message>
        <source>{0} cannot write straight into {1}, or else {2}</source>
        <translation>{0} 不能直接写入 {1}，否则{2}</translation>
    </message>
    <message>
        <source>{0} cannot write {1} with the strides of {2}</source>
        <translation>{0} 无法按 {2} 的步幅写入 {1}</translation>
    </message>
    <message>
        <source>{0} changes nothing</source>
        <translation>{0} 不改变任何东西</translation>
    </message>
    <message>
        <source>{0} channels are too few for {1} bins of {2} outputs</source>
        <translation>{0} 个通道不足以容纳 {1} 个分箱、每箱 {2} 个输出</translation>
    </message>
    <message numerus="yes">
        <source>{0} channels cannot be put in {1} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{0} channel cannot be put in {1} groups&quot;</extracomment>
        <translation>
            <numerusform>{0} 个通道不能分成 {1} 组</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} channels do not hold {1} boxes of {2} values</source>
        <translation>{0} 个通道容纳不下 {1} 个框、每框 {2} 个值</translation>
    </message>
    <message>
        <source>{0} costs nothing if its tensors share one buffer</source>
        <translation>若 {0} 的张量共用一个缓冲区，它就没有开销</translation>
    </message>
    <message>
        <source>{0} does not compile: pass {1} failed</source>
        <translation>{0} 无法编译：Pass {1} 失败</translation>
    </message>
    <message>
        <source>{0} does not depend on the values of the inputs, and is computed now</source>
        <translation>{0} 不依赖输入的值，现在就计算出来</translation>
    </message>
    <message>
        <source>{0} does not depend on {1}, and can run while the hardware engine is busy with it</source>
        <translation>{0} 不依赖 {1}，可以在硬件引擎处理后者时运行</translation>
    </message>
    <message>
        <source>{0} does not expect the argument {1}</source>
        <translation>{0} 不接受参数 {1}</translation>
    </message>
    <message>
        <source>{0} does not multiply by one constant matrix, so it becomes a Gemm</source>
        <translation>{0} 不是乘以单个常量矩阵，因此变为 Gemm</translation>
    </message>
    <message>
        <source>{0} does the work of {1} itself</source>
        <translation>{0} 自己完成 {1} 的工作</translation>
    </message>
    <message>
        <source>{0} fits in CMX, so {1} can write straight into it</source>
        <translation>{0} 放得进 CMX，因此 {1} 可以直接写入其中</translation>
    </message>
    <message>
        <source>{0} flattens a tensor of any batch</source>
        <translation>{0} 可展平任意批大小的张量</translation>
    </message>
    <message>
        <source>{0} flattens its input itself, and does not need {1}</source>
        <translation>{0} 自己会展平输入，不需要 {1}</translation>
    </message>
    <message>
        <source>{0} fully connected stages read {1}, and one pass over it serves them all</source>
        <translation>有 {0} 个全连接阶段读取 {1}，遍历一次即可全部满足</translation>
    </message>
    <message>
        <source>{0} gives the same as {1}</source>
        <translation>{0} 的结果与 {1} 相同</translation>
    </message>
    <message>
        <source>{0} gives the same result before {1}, where it may merge into an earlier stage</source>
        <translation>{0} 放在 {1} 之前结果相同，在那里它可能合并到更早的阶段中</translation>
    </message>
    <message>
        <source>{0} has a dimension without a size</source>
        <translation>{0} 有一个维度没有大小</translation>
    </message>
    <message>
        <source>{0} has a factor or a term for each channel, and becomes a ScaleShift</source>
        <translation>{0} 对每个通道有一个因子或加数，变为 ScaleShift</translation>
    </message>
    <message>
        <source>{0} has changed since the project was saved</source>
        <translation>{0} 在项目保存之后已被更改</translation>
    </message>
    <message>
        <source>{0} has no dimensions</source>
        <translation>{0} 没有维度</translation>
    </message>
    <message>
        <source>{0} has no elements, which the device does not allow</source>
        <translation>{0} 没有元素，设备不允许这样</translation>
    </message>
    <message>
        <source>{0} has no largest shape</source>
        <translation>{0} 没有最大形状</translation>
    </message>
    <message>
        <source>{0} has no place in memory</source>
        <translation>{0} 在内存中没有位置</translation>
    </message>
    <message>
        <source>{0} has one number for all elements, and becomes ({1} x + {2}) to the power {3}</source>
        <translation>{0} 对所有元素使用同一个数，变为 ({1} x + {2}) 的 {3} 次幂</translation>
    </message>
    <message>
        <source>{0} has the shape {1}</source>
        <translation>{0} 的形状为 {1}</translation>
    </message>
    <message>
        <source>{0} has values too small for FP16, which is precise only down to 6.1e-5: it reaches at most {1}, and of {2} values {3} become zero and {4} subnormal</source>
        <translation>{0} 的值对 FP16 来说太小，FP16 只在 6.1e-5 以上才精确：它最大只有 {1}，{2} 个值中有 {3} 个变为零，{4} 个变为非规格化数</translation>
    </message>
    <message>
        <source>{0} has {1} dimensions, and the device allows {2}</source>
        <translation>{0} 有 {1} 个维度，而设备只允许 {2} 个</translation>
    </message>
    <message>
        <source>{0} holds no arrays</source>
        <translation>{0} 中没有数组</translation>
    </message>
    <message>
        <source>{0} holds no firmware ({1}). {2}</source>
        <translation>{0} 中没有固件（{1}）。{2}</translation>
    </message>
    <message>
        <source>{0} holds no picture, .npy or .npz</source>
        <translation>{0} 中没有图片、.npy 或 .npz</translation>
    </message>
    <message>
        <source>{0} holds {1}, which is not an input</source>
        <translation>{0} 中的 {1} 不是输入</translation>
    </message>
    <message>
        <source>{0} input channels exceed the limit of {1}</source>
        <translation>{0} 个输入通道超出上限 {1}</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another dims order</source>
        <translation>{0} 是 {1} 的视图，但维度顺序不同</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another type</source>
        <translation>{0} 是 {1} 的视图，但类型不同</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but needs a buffer of its own</source>
        <translation>{0} 是 {1} 的视图，但需要自己的缓冲区</translation>
    </message>
    <message>
        <source>{0} is a wheel or zip file that was cut short. {1}</source>
        <translation>{0} 是不完整的 wheel 或 zip 文件。{1}</translation>
    </message>
    <message>
        <source>{0} is compiled already, so its shapes, preprocessing and outputs cannot be changed</source>
        <translation>{0} 已经编译过了，无法更改其形状、预处理和输出</translation>
    </message>
    <message>
        <source>{0} is computed in {1}, and then converted</source>
        <translation>{0} 以 {1} 计算，然后再转换</translation>
    </message>
    <message>
        <source>{0} is damaged: {1} cannot be unpacked. {2}</source>
        <translation>{0} 已损坏：无法解压 {1}。{2}</translation>
    </message>
    <message>
        <source>{0} is done on each of the {1} inputs of {2}, where it may merge into a hardware convolution</source>
        <translation>对 {2} 的 {1} 个输入分别执行 {0}，在那里它可能合并到硬件卷积中</translation>
    </message>
    <message>
        <source>{0} is given two different sizes</source>
        <translation>{0} 被赋予了两种不同的大小</translation>
    </message>
    <message>
        <source>{0} is moved to DDR, because {1}</source>
        <translation>{0} 被移到 DDR，因为：{1}</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X: it does not start as one</source>
        <translation>{0} 不是 Myriad X 的 blob：文件开头不符</translation>
    </message>
    <message>
        <source>{0} is not a dims order</source>
        <translation>{0} 不是维度顺序</translation>
    </message>
    <message>
        <source>{0} is not a plugin: {1}</source>
        <translation>{0} 不是插件：{1}</translation>
    </message>
    <message>
        <source>{0} is not an .npz archive, or is cut short</source>
        <translation>{0} 不是 .npz 归档，或者不完整</translation>
    </message>
    <message>
        <source>{0} is not in the same memory as {1}, of which it is a view</source>
        <translation>{0} 是 {1} 的视图，却不在同一内存中</translation>
    </message>
    <message>
        <source>{0} is one reshape of {1} to {2}</source>
        <translation>{0} 就是将 {1} 一次重塑为 {2}</translation>
    </message>
    <message>
        <source>{0} is past the limit of 16 MiB for a project</source>
        <translation>{0} 超出了项目的 16 MiB 上限</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB for a file</source>
        <translation>{0} 超出了文件的 2 GiB 上限</translation>
    </message>
    <message>
        <source>{0} is taken for a picture, but there is no image input for it</source>
        <translation>{0} 被当作图片，但没有对应的图像输入</translation>
    </message>
    <message>
        <source>{0} is too large for the device</source>
        <translation>{0} 对设备来说太大</translation>
    </message>
    <message>
        <source>{0} is too large to be firmware. {1}</source>
        <translation>{0} 太大，不可能是固件。{1}</translation>
    </message>
    <message>
        <source>{0} is {1} off by its own doing, but the outputs stay within the tolerance</source>
        <translation>{0} 自身造成的偏差为 {1}，但输出仍在容差之内</translation>
    </message>
    <message>
        <source>{0} is {1} on the device already</source>
        <translation>{0} 在设备上已经是 {1}</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be a list of boxes with four corners each</source>
        <translation>{0} 是 {1}，但必须是每个框有四个坐标的框列表</translation>
    </message>
    <message>
        <source>{0} is {1}, which the device does not have</source>
        <translation>{0} 是 {1}，设备不支持该类型</translation>
    </message>
    <message>
        <source>{0} keeps the whole of its input</source>
        <translation>{0} 保留了其全部输入</translation>
    </message>
    <message>
        <source>{0} layers cannot be compiled:
{1}</source>
        <translation>有 {0} 个层无法编译：
{1}</translation>
    </message>
    <message>
        <source>{0} lies in memory that no earlier stage writes</source>
        <translation>{0} 所在的内存没有被之前任何阶段写入</translation>
    </message>
    <message>
        <source>{0} lies in the same bytes as what this reads</source>
        <translation>{0} 与此处读取的内容位于相同的字节</translation>
    </message>
    <message>
        <source>{0} lies inside {1} already</source>
        <translation>{0} 已经位于 {1} 之内</translation>
    </message>
    <message>
        <source>{0} lies outside its packet</source>
        <translation>{0} 位于其数据包之外</translation>
    </message>
    <message>
        <source>{0} makes a matrix for {1} from any batch</source>
        <translation>{0} 可从任意批大小为 {1} 生成矩阵</translation>
    </message>
    <message>
        <source>{0} moves behind {1}, where it has less to do</source>
        <translation>{0} 移到 {1} 之后，那里的计算量更少</translation>
    </message>
    <message>
        <source>{0} moves only axes of size 1, so no element moves</source>
        <translation>{0} 只移动大小为 1 的轴，因此没有元素移动</translation>
    </message>
    <message>
        <source>{0} multiplies by -1</source>
        <translation>{0} 改为乘以 -1</translation>
    </message>
    <message>
        <source>{0} multiplies by a constant matrix, which makes it a fully connected layer</source>
        <translation>{0} 乘以常量矩阵，因此是全连接层</translation>
    </message>
    <message>
        <source>{0} multiplies by the inverse of its divisor</source>
        <translation>{0} 改为乘以除数的倒数</translation>
    </message>
    <message>
        <source>{0} must be VPU_MYRIAD_2480: Stagescope compiles only for the Myriad X</source>
        <translation>{0} 必须是 VPU_MYRIAD_2480：Stagescope 只为 Myriad X 编译</translation>
    </message>
    <message>
        <source>{0} must be a constant</source>
        <translation>{0} 必须是常量</translation>
    </message>
    <message>
        <source>{0} needs a FILE</source>
        <translation>{0} 需要 FILE</translation>
    </message>
    <message>
        <source>{0} needs its input in order {1}, but {2} has order {3}</source>
        <translation>{0} 要求输入的顺序为 {1}，但 {2} 的顺序为 {3}</translation>
    </message>
    <message>
        <source>{0} needs its input with strides {1}, but {2} has {3}</source>
        <translation>{0} 要求输入的步幅为 {1}，但 {2} 的步幅为 {3}</translation>
    </message>
    <message>
        <source>{0} needs strides {1}</source>
        <translation>{0} 需要步幅 {1}</translation>
    </message>
    <message>
        <source>{0} needs strides {1}, but inside {2} it would have {3}</source>
        <translation>{0} 需要步幅 {1}，但在 {2} 之内其步幅会是 {3}</translation>
    </message>
    <message>
        <source>{0} now multiplies before {1} adds</source>
        <translation>现在先由 {0} 相乘，再由 {1} 相加</translation>
    </message>
    <message>
        <source>{0} of opset {1} is newer than the compiler, and takes an earlier form</source>
        <translation>opset {1} 的 {0} 比编译器新，改用较早的形式</translation>
    </message>
    <message>
        <source>{0} only joins the slices of {1} in another order</source>
        <translation>{0} 只是按另一种顺序拼接 {1} 的切片</translation>
    </message>
    <message>
        <source>{0} or its readers need its output with strides {1}</source>
        <translation>{0} 或其读取者要求其输出的步幅为 {1}</translation>
    </message>
    <message>
        <source>{0} overflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} 在 FP16 中上溢，但对此输入而言不影响输出</translation>
    </message>
    <message>
        <source>{0} reaches outside {1}, of which it is a view</source>
        <translation>{0} 是 {1} 的视图，却超出了其范围</translation>
    </message>
    <message>
        <source>{0} reaches {1}, so it is stored times 2^{2}</source>
        <translation>{0} 达到 {1}，因此乘以 2^{2} 后存放</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: it is a port of the network</source>
        <translation>{0} 达到 {1}，FP16 无法表示，且无法重缩放：它是网络的端口</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: stage {2} of type {3} needs its true values</source>
        <translation>{0} 达到 {1}，FP16 无法表示，且无法重缩放：类型为 {3} 的阶段 {2} 需要其真实值</translation>
    </message>
    <message>
        <source>{0} reduces only axes of size 1</source>
        <translation>{0} 只归约大小为 1 的轴</translation>
    </message>
    <message>
        <source>{0} replaces whole slices</source>
        <translation>{0} 替换的是整个切片</translation>
    </message>
    <message>
        <source>{0} reshapes {1}, but has another size</source>
        <translation>{0} 是 {1} 的重塑，但大小不同</translation>
    </message>
    <message>
        <source>{0} slices of {1} along axis {2} are one split</source>
        <translation>{1} 沿轴 {2} 的 {0} 个切片合为一次拆分</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages from {1} on cannot take a batch, so they loop over its {2} items</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage, {1}, cannot take a batch, so it loops over its {2} items&quot;</extracomment>
        <translation>
            <numerusform>从 {1} 起的 {0} 个阶段不能处理批，因此循环处理其 {2} 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} starts at byte {1} of its buffer, but the hardware engine needs a multiple of {2}</source>
        <translation>{0} 从其缓冲区的第 {1} 字节开始，但硬件引擎要求是 {2} 的倍数</translation>
    </message>
    <message>
        <source>{0} streams are impossible: the nearest valid number is {1}</source>
        <translation>不可能有 {0} 个流：最接近的有效数量是 {1}</translation>
    </message>
    <message>
        <source>{0} takes NAME[STRIDE,STRIDE,...] for each port, not &quot;{1}&quot;</source>
        <translation>{0} 需要为每个端口给出 NAME[STRIDE,STRIDE,...]，而不是“{1}”</translation>
    </message>
    <message>
        <source>{0} takes YES or NO, not &quot;{1}&quot;</source>
        <translation>{0} 只接受 YES 或 NO，而不是“{1}”</translation>
    </message>
    <message>
        <source>{0} takes a whole number, or -1 for the default, not &quot;{1}&quot;</source>
        <translation>{0} 需要整数（-1 表示默认值），而不是“{1}”</translation>
    </message>
    <message>
        <source>{0} takes bytes {1} to {2} of {3}, which has only {4}</source>
        <translation>{0} 占用 {3} 的第 {1} 到 {2} 字节，而后者只有 {4} 字节</translation>
    </message>
    <message>
        <source>{0} takes every element of one block, which is a crop</source>
        <translation>{0} 取一个块中的全部元素，即一次裁剪</translation>
    </message>
    <message>
        <source>{0} takes its sizes straight from {1} and {2}; a later pass computes its boxes</source>
        <translation>{0} 直接从 {1} 和 {2} 取得尺寸；其框由后面的 Pass 计算</translation>
    </message>
    <message>
        <source>{0} takes one of the {1} items at a time</source>
        <translation>{0} 每次处理 {1} 个样本中的一个</translation>
    </message>
    <message>
        <source>{0} takes out the axis that {1} put in</source>
        <translation>{0} 去掉了 {1} 加入的轴</translation>
    </message>
    <message>
        <source>{0} takes the form of opset 1</source>
        <translation>{0} 采用 opset 1 的形式</translation>
    </message>
    <message>
        <source>{0} takes the same slice as {1}</source>
        <translation>{0} 与 {1} 取的是同一个切片</translation>
    </message>
    <message>
        <source>{0} underflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} 在 FP16 中下溢，但对此输入而言不影响输出</translation>
    </message>
    <message>
        <source>{0} undoes {1}</source>
        <translation>{0} 抵消了 {1}</translation>
    </message>
    <message>
        <source>{0} values cannot be compared with {1}</source>
        <translation>{0} 个值无法与 {1} 个值比较</translation>
    </message>
    <message>
        <source>{0} values cannot be read as elements of {1} bytes</source>
        <translation>{0} 值不能按 {1} 字节的元素读取</translation>
    </message>
    <message numerus="yes">
        <source>{0} values cannot serve {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value cannot serve {1} channels&quot;</extracomment>
        <translation>
            <numerusform>{0} 个值不能用于 {1} 个通道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values do not fill a tensor of shape {1}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value does not fill a tensor of shape {1}&quot;</extracomment>
        <translation>
            <numerusform>{0} 个值与形状为 {1} 的张量不符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values from index {1} do not lie in an axis of size {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value from index {1} does not lie in an axis of size {2}&quot;</extracomment>
        <translation>
            <numerusform>从索引 {1} 起的 {0} 个值不在大小为 {2} 的轴内</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} weights for each multiplier exceed the limit of {1}</source>
        <translation>每个乘法器 {0} 个权重，超出上限 {1}</translation>
    </message>
    <message>
        <source>{0} widens the same tensor to the same size</source>
        <translation>{0} 将同一张量扩充到同样的大小</translation>
    </message>
    <message>
        <source>{0} works on a sequence, which the device takes as an image of one row</source>
        <translation>{0} 处理的是序列，设备将其视为只有一行的图像</translation>
    </message>
    <message>
        <source>{0} would be past the limit of 16 MiB for a project</source>
        <translation>{0} 将超出项目的 16 MiB 上限</translation>
    </message>
    <message>
        <source>{0} would overflow FP16 above 11.09, so its input is limited to {1}</source>
        <translation>{0} 在输入大于 11.09 时会使 FP16 上溢，因此将其输入限制为 {1}</translation>
    </message>
    <message>
        <source>{0} writes order {1}</source>
        <translation>{0} 以顺序 {1} 写入</translation>
    </message>
    <message>
        <source>{0} writes order {1}, but the network&apos;s output has order {2}</source>
        <translation>{0} 以顺序 {1} 写入，但网络的输出顺序为 {2}</translation>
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
        <translation>{0}，而它们与其窗口不匹配</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}，{1}</translation>
    </message>
    <message>
        <source>{0}. The result is right until pass {1}</source>
        <translation>{0}。在 Pass {1} 之前结果是正确的</translation>
    </message>
    <message>
        <source>{0}: Stagescope does not yet support custom OpenCL layers</source>
        <translation>{0}：Stagescope 尚不支持自定义 OpenCL 层</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>{0}; and {1} more</source>
        <translation>{0}；另有 {1} 项</translation>
    </message>
    <message>
        <source>{0}; the network wants {1}</source>
        <translation>{0}；网络需要 {1}</translation>
    </message>
    <message>
        <source>{0}; the pooling runs on its own again, because with it {1}</source>
        <translation>{0}；池化重新单独运行，因为带上它时{1}</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}；{1}</translation>
    </message>
    <message>
        <source>{0}=&quot;{1}&quot; names a layer that does not exist</source>
        <translation>{0}=&quot;{1}&quot; 指向不存在的层</translation>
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
也没有找到固件。{1}</translation>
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
            <numerusform>{0} 个流时不可能有 {1} 个 CMX 切片：最接近的有效数量是 {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} SHAVEs are impossible with {0} streams: the nearest valid number is {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} SHAVEs are impossible with {0} stream: the nearest valid number is {2}&quot;</extracomment>
        <translation>
            <numerusform>{0} 个流时不可能有 {1} 个 SHAVE：最接近的有效数量是 {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes a pooling over {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes a pooling over {0} value&quot;</extracomment>
        <translation>
            <numerusform>{1} 变为对 {0} 个值的池化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes {0} layers that each repeat one axis</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes {0} layer that repeats one axis&quot;</extracomment>
        <translation>
            <numerusform>{1} 变为 {0} 个层，每个层重复一个轴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} axes, so it cannot have the order that is given</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} axis, so it cannot have the order that is given&quot;</extracomment>
        <translation>
            <numerusform>{1} 有 {0} 个轴，因此不能采用所给的顺序</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but needs {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but needs {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} 有 {0} 个值，但需要 {2} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but the input has {2} spatial axes</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but the input has {2} spatial axes&quot;</extracomment>
        <translation>
            <numerusform>{1} 有 {0} 个值，但输入有 {2} 个空间轴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {2} axes, but {0} strides are given for it</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {2} axes, but {0} stride is given for it&quot;</extracomment>
        <translation>
            <numerusform>{1} 有 {2} 个轴，却为它给出了 {0} 个步幅</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>{1} 达到 {2}，超出 FP16 的上限 65504，因此 {3} 个值中有 {0} 个不是有限值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} should hold {0} values, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} should hold {0} value, not {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} 应含 {0} 个值，而不是 {2} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} takes its input as a matrix of {0} rows</source>
        <extracomment>{0} is the count. Singular: &quot;{1} takes its input as a matrix of {0} row&quot;</extracomment>
        <translation>
            <numerusform>{1} 将其输入视为 {0} 行的矩阵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} input channels in {0} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} input channels in {0} group&quot;</extracomment>
        <translation>
            <numerusform>{1} 个权重与分成 {0} 组的 {2} 个输入通道不符</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} inputs and {0} outputs</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} inputs and {0} output&quot;</extracomment>
        <translation>
            <numerusform>{1} 个权重与 {2} 个输入和 {0} 个输出不符</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing {0}</source>
        <translation>正在比较 {0}</translation>
    </message>
    <message>
        <source>Copies: {0} in the first, {1} in the second.</source>
        <translation>复制次数：第一方 {0}，第二方 {1}。</translation>
    </message>
    <message>
        <source>In the end they are the same again.</source>
        <translation>最终两者又变得相同。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler stopped in the pass that follows {0}</source>
        <translation>Intel 的编译器停在了 {0} 之后的那个 Pass 中</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} gives its origin as &quot;{1}&quot;</source>
        <translation>Intel 在 {0} 之后的转储注明其来源为“{1}”</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} has it so, and gives no reason</source>
        <translation>Intel 在 {0} 之后的转储就是如此，未给出原因</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} no longer has it</source>
        <translation>Intel 在 {0} 之后的转储中已没有它</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold no weights, so they cannot be run or written as a blob; open the model&apos;s .xml or its blob for that</source>
        <translation>Intel 的转储不含权重，因此不能运行或写成 blob；如需这样做，请打开模型的 .xml 或其 blob</translation>
    </message>
    <message>
        <source>It is the same program, with other weights: up to {0}% apart.</source>
        <translation>程序相同，但权重不同：最多相差 {0}%。</translation>
    </message>
    <message>
        <source>It is the same program, with slightly different weights: up to {0}% apart.</source>
        <translation>程序相同，权重略有不同：最多相差 {0}%。</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options: attempt {0}</source>
        <translation>正在查找 blob 的选项：第 {0} 次尝试</translation>
    </message>
    <message>
        <source>No options were found that turn {0} into {1}; it comes nearest with {2}.</source>
        <translation>没有找到能将 {0} 编译成 {1} 的选项；用 {2} 时最接近。</translation>
    </message>
    <message>
        <source>Put the .bin beside the model, or name it with --weights FILE.</source>
        <translation>请将 .bin 放在模型旁边，或用 --weights FILE 指定。</translation>
    </message>
    <message>
        <source>Stage {0} ({1}), which is {2} in the second: {3}.</source>
        <translation>阶段 {0}（{1}），在第二方中为 {2}：{3}。</translation>
    </message>
    <message>
        <source>Stage {0} ({1}): {2}.</source>
        <translation>阶段 {0}（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Stages on SHAVEs: {0} in the first, {1} in the second.</source>
        <translation>SHAVE 上的阶段数：第一方 {0}，第二方 {1}。</translation>
    </message>
    <message>
        <source>Stages on the hardware engine: {0} in the first, {1} in the second.</source>
        <translation>硬件引擎上的阶段数：第一方 {0}，第二方 {1}。</translation>
    </message>
    <message>
        <source>Tensors in DDR: {0} KiB in the first, {1} KiB in the second.</source>
        <translation>DDR 中的张量：第一方 {0} KiB，第二方 {1} KiB。</translation>
    </message>
    <message>
        <source>The batch is {0} in the first and {1} in the second.</source>
        <translation>批大小在第一方为 {0}，在第二方为 {1}。</translation>
    </message>
    <message>
        <source>The blob is the first of the two, and that compilation is the second.</source>
        <translation>blob 是第一方，该编译结果是第二方。</translation>
    </message>
    <message>
        <source>The first does not compile: {0}</source>
        <translation>第一方无法编译：{0}</translation>
    </message>
    <message>
        <source>The inputs are {0} in the first and {1} in the second.</source>
        <translation>输入在第一方为 {0}，在第二方为 {1}。</translation>
    </message>
    <message>
        <source>The number of CMX slices is {0} in the first and {1} in the second.</source>
        <translation>CMX 切片数在第一方为 {0}，在第二方为 {1}。</translation>
    </message>
    <message>
        <source>The number of SHAVEs is {0} in the first and {1} in the second.</source>
        <translation>SHAVE 数在第一方为 {0}，在第二方为 {1}。</translation>
    </message>
    <message>
        <source>The outputs are {0} in the first and {1} in the second.</source>
        <translation>输出在第一方为 {0}，在第二方为 {1}。</translation>
    </message>
    <message>
        <source>The second does not compile: {0}</source>
        <translation>第二方无法编译：{0}</translation>
    </message>
    <message numerus="yes">
        <source>They are different programs: {0} of {1} stages differ.</source>
        <extracomment>{0} is the count. Singular: &quot;They are different programs: {0} of {1} stages differs.&quot;</extracomment>
        <translation>
            <numerusform>两者是不同的程序：{1} 个阶段中有 {0} 个不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are the same after each of the {0} passes that both have.</source>
        <extracomment>{0} is the count. Singular: &quot;They are the same after the {0} pass that both have.&quot;</extracomment>
        <translation>
            <numerusform>在两者共有的 {0} 个 Pass 之后，两者每次都相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>They part at pass {0}.</source>
        <translation>两者在 Pass {0} 处出现分歧。</translation>
    </message>
    <message>
        <source>To see whether that matters, give compare your framework&apos;s results with --expected.</source>
        <translation>要了解这是否有影响，请用 --expected 将您的框架的结果交给 compare。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension with its value</source>
        <translation>“{0}”不是带值的维度</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension</source>
        <translation>“{0}”不是维度</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list in brackets</source>
        <translation>“{0}”不是用括号括起的列表</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size or an offset</source>
        <translation>“{0}”不是大小或偏移</translation>
    </message>
    <message>
        <source>a blob of version {0}.{1} cannot be stamped as one of release 2021.4</source>
        <translation>版本为 {0}.{1} 的 blob 不能标记为 2021.4 版</translation>
    </message>
    <message>
        <source>an edge joins two nodes that it cannot join</source>
        <translation>某条边连接了两个不能相连的节点</translation>
    </message>
    <message>
        <source>at &quot;{0}&quot;, {1}</source>
        <translation>在“{0}”处，{1}</translation>
    </message>
    <message>
        <source>cannot read the dump {0}: {1}</source>
        <translation>无法读取转储 {0}：{1}</translation>
    </message>
    <message>
        <source>cannot read the folder {0}: {1}</source>
        <translation>无法读取文件夹 {0}：{1}</translation>
    </message>
    <message>
        <source>diff needs two sides: FILE and OTHER, or FILE and --other with the options that differ</source>
        <translation>diff 需要两方：FILE 和 OTHER，或 FILE 加上给出不同选项的 --other</translation>
    </message>
    <message>
        <source>it has more layers than the limit of {0}</source>
        <translation>其层数超出上限 {0}</translation>
    </message>
    <message>
        <source>it has more ports than the limit of {0}</source>
        <translation>其端口数超出上限 {0}</translation>
    </message>
    <message>
        <source>it has more tags and attributes than the limit of {0}</source>
        <translation>其标签和属性的数量超出上限 {0}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs in the first and {1} in the second</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE in the first and {1} in the second&quot;</extracomment>
        <translation>
            <numerusform>它在第一方有 {0} 个 SHAVE，在第二方有 {1} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} only in the first</source>
        <translation>它只在第一方有 {0}</translation>
    </message>
    <message>
        <source>it has {0} only in the second</source>
        <translation>它只在第二方有 {0}</translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation>它不含图</translation>
    </message>
    <message>
        <source>it is a DOT graph, but not one that Intel&apos;s compiler dumped</source>
        <translation>它是 DOT 图，但不是 Intel 的编译器转储的</translation>
    </message>
    <message>
        <source>it is cut short or not in the DOT language: {0}</source>
        <translation>它不完整，或不是 DOT 语言：{0}</translation>
    </message>
    <message>
        <source>it is of type {0} in the first and {1} in the second</source>
        <translation>其类型在第一方为 {0}，在第二方为 {1}</translation>
    </message>
    <message>
        <source>it needs {0} bytes at offset {1}, but {2} has only {3}: the file is truncated, or belongs to another network; download it again, or name the right one with --weights FILE</source>
        <translation>它需要偏移 {1} 处的 {0} 字节，但 {2} 只有 {3} 字节：文件被截断，或属于另一个网络；请重新下载，或用 --weights FILE 指定正确的文件</translation>
    </message>
    <message>
        <source>it runs after {0} in the first, but before it in the second</source>
        <translation>它在第一方中于 {0} 之后运行，在第二方中却在其之前</translation>
    </message>
    <message>
        <source>it runs beside {0} in the first and beside {1} in the second</source>
        <translation>与它并行的在第一方是 {0}，在第二方是 {1}</translation>
    </message>
    <message>
        <source>it takes the dimension {0} twice</source>
        <translation>它两次使用了维度 {0}</translation>
    </message>
    <message>
        <source>its elements are nested deeper than the limit of {0}</source>
        <translation>其元素的嵌套深度超出上限 {0}</translation>
    </message>
    <message>
        <source>its header is past the limit of 64 KiB</source>
        <translation>其文件头超出了 64 KiB 的上限</translation>
    </message>
    <message>
        <source>its masks do not fit its ports</source>
        <translation>其掩码与端口不符</translation>
    </message>
    <message>
        <source>its number of tensors is {0} in the first and {1} in the second</source>
        <translation>其张量数在第一方为 {0}，在第二方为 {1}</translation>
    </message>
    <message>
        <source>its parameters differ, and one of the two has them in a form that we cannot read</source>
        <translation>其参数不同，且其中一方的参数格式无法读取</translation>
    </message>
    <message>
        <source>its weights are needed, but {0} cannot be read ({1}); put the .bin there, or name it with --weights FILE</source>
        <translation>需要其权重，但无法读取 {0}（{1}）；请将 .bin 放在那里，或用 --weights FILE 指定</translation>
    </message>
    <message>
        <source>its {0} bytes are not those of an array of shape {1}</source>
        <translation>其 {0} 字节与形状为 {1} 的数组不符</translation>
    </message>
    <message>
        <source>layer {0} ({1}) brings the constants that must be computed to {2} values, past the limit of {3}</source>
        <translation>层 {0}（{1}）使必须计算的常量达到 {2} 个值，超出上限 {3}</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>无阶段</translation>
    </message>
    <message>
        <source>only a blob can be opened with its IR, and {0} is not one</source>
        <translation>只有 blob 才能连同其 IR 一起打开，而 {0} 不是 blob</translation>
    </message>
    <message>
        <source>only the first has it</source>
        <translation>只有第一方有它</translation>
    </message>
    <message>
        <source>only the second has it</source>
        <translation>只有第二方有它</translation>
    </message>
    <message>
        <source>several inputs or outputs are named {0}, so one of them is now called {1}</source>
        <translation>有多个输入或输出都叫 {0}，因此其中一个现改名为 {1}</translation>
    </message>
    <message>
        <source>some of its values are not numbers</source>
        <translation>其中有些值不是数字</translation>
    </message>
    <message>
        <source>stage {0} does not follow the stage that it is injected into</source>
        <translation>阶段 {0} 没有紧跟在它所注入的阶段之后</translation>
    </message>
    <message>
        <source>stage {0} has too many descriptors</source>
        <translation>阶段 {0} 的描述符太多</translation>
    </message>
    <message>
        <source>stage {0} lacks the ports of its type</source>
        <translation>阶段 {0} 缺少其类型应有的端口</translation>
    </message>
    <message>
        <source>the XML is malformed at character {0}: {1}</source>
        <translation>XML 在第 {0} 个字符处格式有误：{1}</translation>
    </message>
    <message>
        <source>the default options</source>
        <translation>默认选项</translation>
    </message>
    <message>
        <source>the dims {0} do not fit the order {1}</source>
        <translation>维度 {0} 与顺序 {1} 不符</translation>
    </message>
    <message>
        <source>the loop that {0} starts has {1} turns, but slices for only {2}</source>
        <translation>{0} 开始的循环有 {1} 次迭代，但切片只够 {2} 次</translation>
    </message>
    <message>
        <source>the node {0} is neither a stage nor a tensor</source>
        <translation>节点 {0} 既不是阶段也不是张量</translation>
    </message>
    <message>
        <source>the two have no pass in common: the first ends with {0}, and the second with {1}</source>
        <translation>两方没有共同的 Pass：第一方止于 {0}，第二方止于 {1}</translation>
    </message>
    <message>
        <source>the values of {0} are needed, and only the weights can give them</source>
        <translation>需要 {0} 的值，而只有权重才能提供</translation>
    </message>
    <message>
        <source>the values of {0} differ by {1}%</source>
        <translation>{0} 的值相差 {1}%</translation>
    </message>
    <message>
        <source>the word &quot;{0}&quot; is not known here</source>
        <translation>此处不认识“{0}”这个词</translation>
    </message>
    <message>
        <source>there is nothing to compare yet</source>
        <translation>还没有可比较的内容</translation>
    </message>
    <message>
        <source>this needs the network&apos;s weights, which are missing; put the .bin beside the model, or name it with --weights FILE</source>
        <translation>此操作需要网络的权重，但权重缺失；请将 .bin 放在模型旁边，或用 --weights FILE 指定</translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the axes, offsets or padding of {0} layers are guessed: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the axes, offsets or padding of {0} layer are guessed: {1}&quot;</extracomment>
        <translation>
            <numerusform>由于没有权重，{0} 个层的轴、偏移或填充是推测的：{1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the constants of {0} layers are unknown, so they keep the file&apos;s shapes and compiling may stop there: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the constants of {0} layer are unknown, so it keeps the file&apos;s shapes and compiling may stop there: {1}&quot;</extracomment>
        <translation>
            <numerusform>由于没有权重，{0} 个层的常量未知，因此它们沿用文件中的形状，编译可能在那里停止：{1}</numerusform>
        </translation>
    </message>
    <message>
        <source>without the weights, the constants that decide shapes are those for the file&apos;s own sizes, and may not follow --shape as the real ones do</source>
        <translation>由于没有权重，决定形状的常量对应的是文件自身的尺寸，可能不会像真实常量那样随 --shape 变化</translation>
    </message>
    <message>
        <source>{0} and {1} are of different runs: empty the folder, and dump again</source>
        <translation>{0} 和 {1} 来自不同的运行：请清空文件夹后重新转储</translation>
    </message>
    <message>
        <source>{0} comes from {1} in the first and from {2} in the second</source>
        <translation>{0} 的来源在第一方是 {1}，在第二方是 {2}</translation>
    </message>
    <message>
        <source>{0} has the program and the weights of {1} compiled with {2}, though not the same bytes.</source>
        <translation>{0} 的程序和权重与用 {2} 编译 {1} 的结果相同，但字节不完全相同。</translation>
    </message>
    <message>
        <source>{0} has the strides {1} in the first and {2} in the second</source>
        <translation>{0} 的步幅在第一方为 {1}，在第二方为 {2}</translation>
    </message>
    <message>
        <source>{0} has {1} bytes, but the XML describes only {2}: unless layers were cut from the XML, it belongs to another network or precision, and --weights FILE should name the right one</source>
        <translation>{0} 有 {1} 字节，但 XML 只描述了 {2} 字节：除非 XML 中删去过层，否则它属于另一个网络或另一种精度，应使用 --weights FILE 指定正确的文件</translation>
    </message>
    <message>
        <source>{0} has {1}x{2} pixels, past the limit of {3} megapixels</source>
        <translation>{0} 有 {1}x{2} 像素，超出 {3} 百万像素的上限</translation>
    </message>
    <message>
        <source>{0} holds the dumps of several compilations ({1}): move those of one to a folder of their own</source>
        <translation>{0} 包含多次编译的转储（{1}）：请将其中一次的转储移到单独的文件夹</translation>
    </message>
    <message>
        <source>{0} is a PyTorch file; export the model to ONNX with torch.onnx.export, and open that</source>
        <translation>{0} 是 PyTorch 文件；请用 torch.onnx.export 将模型导出为 ONNX，然后打开</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow Lite (TFLite) model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} 是 TensorFlow Lite（TFLite）模型；请用 tf2onnx 转换为 ONNX，或用 OpenVINO 的转换器转换为 IR，然后打开</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow or Keras model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} 是 TensorFlow 或 Keras 模型；请用 tf2onnx 转换为 ONNX，或用 OpenVINO 的转换器转换为 IR，然后打开</translation>
    </message>
    <message>
        <source>{0} is a folder without .dot files: open the model or the blob in it, or the folder that MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY named</source>
        <translation>{0} 是不含 .dot 文件的文件夹：请打开其中的模型或 blob，或打开 MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY 所指的文件夹</translation>
    </message>
    <message>
        <source>{0} is a graph file of the NCSDK, for the first-generation Neural Compute Stick (Myriad 2); convert the model that it was made from to an IR or to ONNX, and open that</source>
        <translation>{0} 是 NCSDK 的图文件，用于第一代 Neural Compute Stick（Myriad 2）；请将生成它的模型转换为 IR 或 ONNX，然后打开</translation>
    </message>
    <message>
        <source>{0} is a model of its own, not the weights of an IR; name the .bin that was made together with the XML with --weights FILE</source>
        <translation>{0} 本身是一个模型，而不是 IR 的权重；请用 --weights FILE 指定与 XML 一起生成的 .bin</translation>
    </message>
    <message>
        <source>{0} is a web page (HTML) or a server&apos;s error message that was saved in place of the file; download it again, from a link to the raw file</source>
        <translation>{0} 是被误存为该文件的网页（HTML）或服务器错误消息；请通过指向原始文件的链接重新下载</translation>
    </message>
    <message>
        <source>{0} is compiled already, so it cannot be the IR of a blob</source>
        <translation>{0} 已经编译过了，不可能是某个 blob 的 IR</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X, and not XML; if it is the .bin of an IR, which holds only the weights, open the .xml that belongs to it</source>
        <translation>{0} 既不是 Myriad X 的 blob，也不是 XML；如果它是某个 IR 的 .bin（只含权重），请打开与之配套的 .xml</translation>
    </message>
    <message>
        <source>{0} is only a Git LFS pointer; fetch the real file with &quot;git lfs pull&quot;</source>
        <translation>{0} 只是 Git LFS 指针；请用“git lfs pull”获取真正的文件</translation>
    </message>
    <message>
        <source>{0} is past the limit of 1 MiB for a config file</source>
        <translation>{0} 超出了配置文件的 1 MiB 上限</translation>
    </message>
    <message>
        <source>{0} is past the limit of 128 MiB for an XML</source>
        <translation>{0} 超出了 XML 的 128 MiB 上限</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB once it is unpacked</source>
        <translation>{0} 解压后超出 2 GiB 的上限</translation>
    </message>
    <message>
        <source>{0} is scratch, but also at a port</source>
        <translation>{0} 是暂存区，却也连在端口上</translation>
    </message>
    <message>
        <source>{0} is text, but not XML, so it is not an OpenVINO IR; open an IR&apos;s .xml, an .onnx or a blob</source>
        <translation>{0} 是文本但不是 XML，因此不是 OpenVINO IR；请打开 IR 的 .xml、.onnx 或 blob</translation>
    </message>
    <message>
        <source>{0} is too large for a dump: the limit is {1} MiB</source>
        <translation>{0} 作为转储太大：上限是 {1} MiB</translation>
    </message>
    <message>
        <source>{0} is {1} in the first and {2} in the second</source>
        <translation>{0} 在第一方为 {1}，在第二方为 {2}</translation>
    </message>
    <message>
        <source>{0} is, byte for byte, {1} compiled with {2}.</source>
        <translation>{0} 与用 {2} 编译 {1} 的结果逐字节相同。</translation>
    </message>
    <message>
        <source>{0} lies in {1} in the first and in {2} in the second</source>
        <translation>{0} 在第一方位于 {1}，在第二方位于 {2}</translation>
    </message>
    <message>
        <source>{0} looks like an ONNX model, which opens only if its name ends in .onnx</source>
        <translation>{0} 看起来是 ONNX 模型，但只有名称以 .onnx 结尾才能打开</translation>
    </message>
    <message>
        <source>{0}; if the file is the .bin of an IR, open the .xml that belongs to it</source>
        <translation>{0}；如果该文件是某个 IR 的 .bin，请打开与之配套的 .xml</translation>
    </message>
    <message>
        <source>writing out its turns would pass the limit of {0} layers</source>
        <translation>展开其各次迭代会超出 {0} 个层的上限</translation>
    </message>
    <message>
        <source>{0} has no elements, which a blob cannot express</source>
        <translation>{0} 没有元素，blob 无法表示这种情况</translation>
    </message>
    <message>
        <source>Folds the inputs&apos; mean, scale and channel order into the first weights, where that is exact.</source>
        <translation>在完全等价的情况下，将输入的均值、缩放和通道顺序并入最前面的权重。</translation>
    </message>
    <message>
        <source>{0} has many rows, which one 1x1 convolution takes all at once</source>
        <translation>{0} 的行数很多，用一个 1x1 卷积一次处理全部行</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: as early as {3} the values reach {4}, and FP16 ends at 65504</source>
        <translation>输入 {0}（{1} 到 {2}）对该网络来说似乎太大：早在 {3} 处数值就达到 {4}，而 FP16 的上限是 65504</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: it reaches the first convolution unscaled, and {3} gives values of about {4} where about 1 is usual</source>
        <translation>输入 {0}（{1} 到 {2}）对该网络来说似乎太大：它未经缩放就到达第一个卷积，{3} 给出的值约为 {4}，而通常约为 1</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too small for the network: {3} gives nearly the same values all over the picture</source>
        <translation>输入 {0}（{1} 到 {2}）对该网络来说似乎太小：{3} 在整张图片上给出的值几乎相同</translation>
    </message>
    <message>
        <source>it multiplies a channel by zero</source>
        <translation>它将某个通道乘以零</translation>
    </message>
    <message>
        <source>its input or its output is empty</source>
        <translation>其输入或输出为空</translation>
    </message>
    <message>
        <source>no input has three colours to reverse</source>
        <translation>没有输入具有可供反转的三个颜色通道</translation>
    </message>
    <message>
        <source>no input is a picture, so --mean and --scale must name theirs, as in --scale NAME=255</source>
        <translation>没有输入是图片，因此 --mean 和 --scale 必须指明输入，如 --scale NAME=255</translation>
    </message>
    <message>
        <source>no stage resizes as {0} does, so it works on one axis at a time</source>
        <translation>没有阶段能像 {0} 那样调整尺寸，因此每次处理一个轴</translation>
    </message>
    <message>
        <source>none of the {0} has the name and size of one in the graph, whose outputs are {1}; {2}</source>
        <translation>{0}中没有一个的名称和大小与图中的相符；图的输出为 {1}；{2}</translation>
    </message>
    <message>
        <source>not only plain convolutions read it</source>
        <translation>读取它的不只是普通卷积</translation>
    </message>
    <message>
        <source>of the {0}, {1} is left out: its shape is {2}, but the network&apos;s is {3}</source>
        <translation>{0}中的 {1} 被略去：其形状为 {2}，而网络中的是 {3}</translation>
    </message>
    <message>
        <source>the device adds epsilon outside the root, so the result of {0} is corrected</source>
        <translation>设备在根号之外加 epsilon，因此对 {0} 的结果做修正</translation>
    </message>
    <message>
        <source>the device computes {0} only in FP16</source>
        <translation>设备只能以 FP16 计算 {0}</translation>
    </message>
    <message>
        <source>the device has no half-pixel mode, so the boxes of {0} are moved instead</source>
        <translation>设备没有半像素模式，因此改为平移 {0} 的框</translation>
    </message>
    <message>
        <source>the device has no such {0}, so {1} gathers what it needs along each axis</source>
        <translation>设备没有这样的 {0}，因此 {1} 沿每个轴收集所需的元素</translation>
    </message>
    <message>
        <source>the device normalises only rows of images, so {0} takes its values as such</source>
        <translation>设备只能对图像的行做归一化，因此 {0} 将其值当作图像的行</translation>
    </message>
    <message>
        <source>the device pads only images, and only outwards, so {0} is taken apart</source>
        <translation>设备只能对图像向外填充，因此将 {0} 拆开</translation>
    </message>
    <message>
        <source>the device&apos;s Gelu is the exact one, so the approximation in {0} is spelt out</source>
        <translation>设备的 Gelu 是精确形式，因此将 {0} 中的近似形式展开</translation>
    </message>
    <message>
        <source>the device&apos;s PRelu cannot apply the slopes of {0} along these axes</source>
        <translation>设备的 PRelu 无法沿这些轴施加 {0} 的斜率</translation>
    </message>
    <message>
        <source>the device&apos;s poolings have no dilation, so {0} works on one axis at a time</source>
        <translation>设备的池化不支持空洞，因此 {0} 每次处理一个轴</translation>
    </message>
    <message>
        <source>the inputs are random values; give those that the expected or observed tensors were made from with --input</source>
        <translation>输入是随机值；请用 --input 给出生成预期或实测张量时所用的输入</translation>
    </message>
    <message numerus="yes">
        <source>the labels do not fit output {1}: it has {2} classes, but there are {0} labels</source>
        <extracomment>{0} is the count. Singular: &quot;the labels do not fit output {1}: it has {2} classes, but there is {0} label&quot;</extracomment>
        <translation>
            <numerusform>标签与输出 {1} 不符：它有 {2} 个类别，但标签有 {0} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the last state of {0} is taken from those of all its steps</source>
        <translation>{0} 的最终状态取自其所有时间步的状态</translation>
    </message>
    <message>
        <source>the preprocessing of {0} is folded into the weights of {1}, which is exact</source>
        <translation>{0} 的预处理被并入 {1} 的权重，结果完全等价</translation>
    </message>
    <message>
        <source>the preprocessing of {0} stays outside the weights, because {1}</source>
        <translation>{0} 的预处理不并入权重，因为：{1}</translation>
    </message>
    <message>
        <source>the stick only replaces elements, and cannot combine them with their updates</source>
        <translation>计算棒只能替换元素，不能将其与更新值合并运算</translation>
    </message>
    <message>
        <source>the weights of the first layers now do the preprocessing of {0}</source>
        <translation>{0} 的预处理现在由最前面几层的权重完成</translation>
    </message>
    <message>
        <source>the weights of {0} take the channels of {1} in reverse</source>
        <translation>{0} 的权重按相反顺序读取 {1} 的通道</translation>
    </message>
    <message>
        <source>the weights of {0} would no longer fit in FP16</source>
        <translation>{0} 的权重将超出 FP16 的范围</translation>
    </message>
    <message>
        <source>these expected tensors are not compared, because the compiler has fused them away; --after source keeps them all: {0}</source>
        <translation>这些预期张量已被编译器融合掉，因此未作比较；--after source 可全部保留：{0}</translation>
    </message>
    <message>
        <source>these observed tensors are not compared, because they are no outputs; --output makes them so: {0}</source>
        <translation>这些实测张量不是输出，因此未作比较；--output 可使其成为输出：{0}</translation>
    </message>
    <message>
        <source>{0} becomes an MVN over each group, and a factor and a term for each channel</source>
        <translation>{0} 变为对每个组的 MVN，以及每个通道的一个因子和一个加数</translation>
    </message>
    <message>
        <source>{0} is not a file of labels, which is plain text with the name of one class on each line</source>
        <translation>{0} 不是标签文件；标签文件是纯文本，每行一个类别名</translation>
    </message>
    <message>
        <source>{0} pads with zeros, which would no longer stand for the mean</source>
        <translation>{0} 用零填充，而零将不再代表均值</translation>
    </message>
    <message>
        <source>it has more names and parts than the limit of {0}</source>
        <translation>其名称和组成部分的数量超出上限 {0}</translation>
    </message>
    <message>
        <source>node {0} has more inputs or outputs than the limit of {1}</source>
        <translation>节点 {0} 的输入或输出数超出上限 {1}</translation>
    </message>
    <message>
        <source>the device computes with the bytes of {0} in FP16</source>
        <translation>设备以 FP16 对 {0} 的字节进行计算</translation>
    </message>
    <message>
        <source>the file is past the limit of 2 GiB</source>
        <translation>该文件超出了 2 GiB 的上限</translation>
    </message>
    <message>
        <source>the stick cannot give an output that has no elements</source>
        <translation>计算棒无法给出没有元素的输出</translation>
    </message>
    <message>
        <source>{0} is a constant or a port of the network, with a place of its own, so it cannot lie inside {1}</source>
        <translation>{0} 是网络的常量或端口，有自己的位置，因此不能位于 {1} 之内</translation>
    </message>
    <message>
        <source>A blob holds no names of layers and no passes. Open it with its IR (--ir MODEL.xml) to get them back.</source>
        <translation>blob 不含层的名称和各个 Pass。连同其 IR 一起打开（--ir MODEL.xml）即可找回。</translation>
    </message>
    <message>
        <source>Compile its IR again to get a blob of format 6.0.</source>
        <translation>重新编译其 IR，即可得到 6.0 格式的 blob。</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold neither the weights nor the reasons for what a pass did, so they cannot be run</source>
        <translation>Intel 的转储既不含权重，也不含各 Pass 所做改动的原因，因此无法运行</translation>
    </message>
    <message>
        <source>It is the same program, with the same weights scaled by other powers of two.</source>
        <translation>程序相同，权重也相同，只是按不同的 2 的幂缩放。</translation>
    </message>
    <message>
        <source>Its tensors and its raw parameters are still shown. Which of them it writes may be a guess.</source>
        <translation>其张量和原始参数仍会显示。它写入其中哪些张量可能只是推测。</translation>
    </message>
    <message>
        <source>Open the model itself for those, or hold the two against each other: stagescope-cli diff DUMPS MODEL.xml</source>
        <translation>如需这些信息，请打开模型本身，或将两者对比：stagescope-cli diff DUMPS MODEL.xml</translation>
    </message>
    <message>
        <source>The weights were not compared, since one side lacks them.</source>
        <translation>有一方没有权重，因此未比较权重。</translation>
    </message>
    <message>
        <source>a blob of format {0}.{1} can be looked at and simulated, but neither written nor sent to a stick</source>
        <translation>格式为 {0}.{1} 的 blob 可以查看和模拟，但不能写出，也不能发送到计算棒</translation>
    </message>
    <message>
        <source>format {0} is from before OpenVINO 2020.4, so this blob cannot be written again or sent to a stick from here, and the names of its layers and its passes are missing</source>
        <translation>格式 {0} 早于 OpenVINO 2020.4，因此无法在此重新写出该 blob 或将其发送到计算棒，并且缺少层的名称和各个 Pass</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which Intel never published, and it is not laid out as 4.0 is: {2}</source>
        <translation>其格式为 {0}.{1}，Intel 从未公开过该格式，且其布局与 4.0 不同：{2}</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which is newer than any that we know; the last is 6.0</source>
        <translation>其格式为 {0}.{1}，比我们所知的任何格式都新；最新的是 6.0</translation>
    </message>
    <message>
        <source>the blob has version {0}; stages: {1}; batch: {2}; SHAVEs: {3}; CMX slices: {4}; constants: {5} KiB; scratch in DDR: {6} KiB; inputs: {7}; outputs: {8}</source>
        <translation>blob 的版本为 {0}；阶段：{1}；批：{2}；SHAVE：{3}；CMX 切片：{4}；常量：{5} KiB；DDR 暂存区：{6} KiB；输入：{7}；输出：{8}</translation>
    </message>
    <message>
        <source>{0} has the program of {1} compiled with {2}.</source>
        <translation>{0} 的程序与用 {2} 编译 {1} 所得的程序相同。</translation>
    </message>
    <message>
        <source>{0} is scaled by {1} in the second, which the stage undoes</source>
        <translation>{0} 在第二方中缩放了 {1} 倍，该阶段会将其还原</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages, from {2} on, are of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage ({2}) is of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there&quot;</extracomment>
        <translation>
            <numerusform>从 {2} 起有 {0} 个阶段属于类型“{1}”，我们无法读取其参数，因此模拟器会在那里停止</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob holds no passes. Its names are those of the nearest compilation of its IR.</source>
        <translation>blob 不包含 Pass。其名称取自其 IR 最接近的一次编译。</translation>
    </message>
    <message>
        <source>it has more boxes for each cell than the limit of {0}</source>
        <translation>每个单元的框数超出了上限 {0}</translation>
    </message>
    <message>
        <source>its constants use the same weights again and again, past the limit of 2 GiB</source>
        <translation>其常量反复使用相同的权重，超出了 2 GiB 的上限</translation>
    </message>
    <message>
        <source>layer {0} ({1}) is given a shape that no tensor can have</source>
        <translation>层 {0}（{1}）被赋予了任何张量都不可能具有的形状</translation>
    </message>
    <message>
        <source>splitting stage {0} would pass the limit of {1} stages</source>
        <translation>拆分阶段 {0} 会超出 {1} 个阶段的上限</translation>
    </message>
    <message>
        <source>taps cannot be added, because the loop that {0} starts is opaque</source>
        <translation>无法添加探针，因为从 {0} 开始的循环是不透明的</translation>
    </message>
    <message>
        <source>--truth needs a folder of pictures as --input</source>
        <translation>--truth 需要以图片文件夹作为 --input</translation>
    </message>
    <message>
        <source>-o - and --json cannot both have standard output</source>
        <translation>-o - 和 --json 不能同时使用标准输出</translation>
    </message>
    <message>
        <source>-o - would write binary data to the terminal; send it on with | or &gt;</source>
        <translation>-o - 会把二进制数据写到终端；请用 | 或 &gt; 转送</translation>
    </message>
    <message>
        <source>A file of Intel&apos;s MYRIAD_* keys, one on each line.</source>
        <translation>包含 Intel 的 MYRIAD_* 键的文件，每行一个。</translation>
    </message>
    <message>
        <source>A new shape for an input; repeatable.</source>
        <translation>某个输入的新形状；可重复。</translation>
    </message>
    <message>
        <source>A picture, .npy, .npz or folder; repeatable.</source>
        <translation>图片、.npy、.npz 或文件夹；可重复。</translation>
    </message>
    <message>
        <source>Bring the layer within that limit.</source>
        <translation>请将该层调整到此限制之内。</translation>
    </message>
    <message>
        <source>CMX slices for one inference; by default one for each of --shaves.</source>
        <translation>一次推理使用的 CMX 切片；默认与 --shaves 的数量相同。</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX 切片</translation>
    </message>
    <message>
        <source>Check that the input has the range that the network was trained on.</source>
        <translation>请检查输入的范围是否与网络训练时一致。</translation>
    </message>
    <message>
        <source>Checking the blob</source>
        <translation>正在检查 blob</translation>
    </message>
    <message>
        <source>Compile as Intel&apos;s compiler does, with its faults</source>
        <translation>按 Intel 编译器的方式编译，包括其缺陷</translation>
    </message>
    <message>
        <source>Compile the network again from its model.</source>
        <translation>请从模型重新编译该网络。</translation>
    </message>
    <message>
        <source>Copies for concatenations</source>
        <translation>用于拼接的复制</translation>
    </message>
    <message>
        <source>Copies for loops</source>
        <translation>用于循环的复制</translation>
    </message>
    <message>
        <source>Copies for splits and crops</source>
        <translation>用于拆分和裁剪的复制</translation>
    </message>
    <message>
        <source>Copies into another dims order or other strides</source>
        <translation>改变维度顺序或步幅的复制</translation>
    </message>
    <message>
        <source>Copies into the network&apos;s outputs</source>
        <translation>写入网络输出的复制</translation>
    </message>
    <message>
        <source>Copies that align or widen tensors for the hardware engine</source>
        <translation>为硬件引擎对齐或加宽张量的复制</translation>
    </message>
    <message>
        <source>Copies that are layers of the network</source>
        <translation>本身就是网络层的复制</translation>
    </message>
    <message>
        <source>Copies that cut and join tiles</source>
        <translation>切分和合并分块的复制</translation>
    </message>
    <message>
        <source>Copies that make room in CMX</source>
        <translation>在 CMX 中腾出空间的复制</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Correct Intel&apos;s faults</source>
        <translation>纠正 Intel 的缺陷</translation>
    </message>
    <message>
        <source>Correct the name, or take it off the list.</source>
        <translation>请更正名称，或将它从列表中去掉。</translation>
    </message>
    <message>
        <source>Cut after layer</source>
        <translation>在此层后截断</translation>
    </message>
    <message>
        <source>Cut the network after this layer; repeatable.</source>
        <translation>在此层之后截断网络；可重复。</translation>
    </message>
    <message>
        <source>Cut the network after {0}</source>
        <translation>在 {0} 之后截断网络</translation>
    </message>
    <message>
        <source>Depthwise waste: the engine multiplies by zeros</source>
        <translation>逐通道卷积的浪费：引擎在乘以零</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>除以</translation>
    </message>
    <message>
        <source>Divide pictures by this, on the host.</source>
        <translation>在主机上将图片除以此值。</translation>
    </message>
    <message>
        <source>Divide {0} by {1}</source>
        <translation>将 {0} 除以 {1}</translation>
    </message>
    <message>
        <source>Do not use the hardware engine</source>
        <translation>不使用硬件引擎</translation>
    </message>
    <message>
        <source>Do not use the hardware engine.</source>
        <translation>不使用硬件引擎。</translation>
    </message>
    <message>
        <source>Each group gets its own.</source>
        <translation>每组使用各自的权重。</translation>
    </message>
    <message>
        <source>Export the model with an epsilon of at least 6.1e-5 in {0}.</source>
        <translation>请在导出模型时将 {0} 的 epsilon 设为至少 6.1e-5。</translation>
    </message>
    <message>
        <source>FP16 does not hold the inverse of the divisor of {0}, so that is applied in two steps</source>
        <translation>FP16 无法表示 {0} 的除数的倒数，因此分两步施加</translation>
    </message>
    <message>
        <source>FP16 would lose a constant of {0}, so it is stored times 2^{1}, and the result is corrected</source>
        <translation>FP16 会丢失 {0} 的一个常量，因此将其乘以 2^{1} 后存储，并校正结果</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so one stage adds it and takes the root</source>
        <translation>FP16 会丢失 {0} 之前的 epsilon，因此由一个阶段完成相加和开方</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so the logarithm is taken of a root</source>
        <translation>FP16 会丢失 {0} 之前的 epsilon，因此改为对平方根取对数</translation>
    </message>
    <message>
        <source>FP16 would lose weights of {0}, so they are stored times up to 2^{1}, and the result is divided again</source>
        <translation>FP16 会丢失 {0} 的权重，因此将其乘以最多 2^{1} 后存储，再把结果除回去</translation>
    </message>
    <message>
        <source>Fix: add {0}. When tried, {1}.</source>
        <translation>修复：加上 {0}。尝试的结果：{1}。</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel and add {0}. When tried, {1}.</source>
        <translation>修复：去掉 --as-intel 并加上 {0}。尝试的结果：{1}。</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel. When tried, {0}.</source>
        <translation>修复：去掉 --as-intel。尝试的结果：{0}。</translation>
    </message>
    <message>
        <source>Give pictures as RGB, not BGR.</source>
        <translation>以 RGB 而非 BGR 提供图片。</translation>
    </message>
    <message>
        <source>Give the bytes of Intel&apos;s compiler, with its faults and refusals.</source>
        <translation>给出与 Intel 的编译器相同的字节，包括其缺陷和拒绝行为。</translation>
    </message>
    <message>
        <source>Give the mean and scale that the network was trained with. Most PyTorch classifiers take RGB, with the means 123.675,116.28,103.53 and the scales 58.395,57.12,57.375.</source>
        <translation>请给出网络训练时所用的均值和缩放。大多数 PyTorch 分类器接受 RGB，均值为 123.675,116.28,103.53，缩放为 58.395,57.12,57.375。</translation>
    </message>
    <message>
        <source>How long the stick may take for one inference (15).</source>
        <translation>计算棒完成一次推理的时限（15）。</translation>
    </message>
    <message>
        <source>How the simulator&apos;s hardware engine rounds: as the chip does (the default), or to nearest.</source>
        <translation>模拟器中硬件引擎的舍入方式：与芯片相同（默认），或就近舍入。</translation>
    </message>
    <message>
        <source>Idle channels of the engine</source>
        <translation>引擎的空闲通道</translation>
    </message>
    <message>
        <source>If the network does its own scaling, give it unscaled pixels in 0..255.</source>
        <translation>如果网络自己会缩放，请给它 0..255 的未缩放像素。</translation>
    </message>
    <message>
        <source>In the model, you can express {0} in other layers.</source>
        <translation>在模型中，可以用其他层来表达 {0}。</translation>
    </message>
    <message>
        <source>In the model, you can make the values larger before {0}, by a power of two, and undo that where they are large again.</source>
        <translation>在模型中，可以在 {0} 之前将数值放大 2 的幂倍，再在数值重新变大的地方还原。</translation>
    </message>
    <message>
        <source>In the model, you can move a power of two between this constant and a neighbouring layer.</source>
        <translation>在模型中，可以在此常量与相邻层之间转移一个 2 的幂因子。</translation>
    </message>
    <message>
        <source>Inferences that share the chip.</source>
        <translation>共用芯片的推理数。</translation>
    </message>
    <message>
        <source>Input precision</source>
        <translation>输入精度</translation>
    </message>
    <message>
        <source>Input shape</source>
        <translation>输入形状</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler would go wrong in pass {0}: {1}. That is corrected here. {2}</source>
        <translation>Intel 的编译器会在 Pass {0} 中出错：{1}。此处已纠正。{2}</translation>
    </message>
    <message>
        <source>Intel&apos;s firmware, or the wheel that holds it.</source>
        <translation>Intel 的固件，或包含它的 wheel。</translation>
    </message>
    <message>
        <source>It becomes a 1x1 convolution.</source>
        <translation>将其变为 1x1 卷积。</translation>
    </message>
    <message>
        <source>It gets biases of zero.</source>
        <translation>为其加上零偏置。</translation>
    </message>
    <message>
        <source>It gets fully connected descriptors.</source>
        <translation>为其使用全连接描述符。</translation>
    </message>
    <message>
        <source>It is computed in a type that they take.</source>
        <translation>改用它们接受的类型计算。</translation>
    </message>
    <message>
        <source>It is kept, and raised to what FP16 holds where it only guards against zero.</source>
        <translation>将其保留；若它只用于防止为零，则提高到 FP16 能表示的值。</translation>
    </message>
    <message>
        <source>It is kept.</source>
        <translation>保留该项。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>将该部分排除。</translation>
    </message>
    <message>
        <source>It is padded for the size that it has.</source>
        <translation>按其实际尺寸填充。</translation>
    </message>
    <message>
        <source>It is refused.</source>
        <translation>拒绝该层。</translation>
    </message>
    <message>
        <source>It is spelt out in a way that cannot.</source>
        <translation>改用不会上溢的方式展开。</translation>
    </message>
    <message>
        <source>It is spelt out in element-wise layers.</source>
        <translation>用逐元素的层将其展开。</translation>
    </message>
    <message>
        <source>It is spelt out in layers that have one.</source>
        <translation>用有对应阶段的层将其展开。</translation>
    </message>
    <message>
        <source>It is spelt out.</source>
        <translation>将其展开。</translation>
    </message>
    <message>
        <source>It runs on an image of one row.</source>
        <translation>在只有一行的图像上运行。</translation>
    </message>
    <message>
        <source>It runs on the SHAVEs.</source>
        <translation>改在 SHAVE 上运行。</translation>
    </message>
    <message>
        <source>It stays a reduction.</source>
        <translation>仍保持为归约。</translation>
    </message>
    <message>
        <source>It stays.</source>
        <translation>保留该层。</translation>
    </message>
    <message>
        <source>It takes a form whose coordinates the stage keeps, or is resized one axis at a time.</source>
        <translation>改用阶段能保持其坐标的形式，或逐轴调整尺寸。</translation>
    </message>
    <message>
        <source>Its input is padded first.</source>
        <translation>先填充其输入。</translation>
    </message>
    <message>
        <source>Its items run one by one.</source>
        <translation>逐个运行其样本。</translation>
    </message>
    <message>
        <source>Its kernel gets zeros between the weights.</source>
        <translation>在其卷积核的权重之间插入零。</translation>
    </message>
    <message>
        <source>Its steps are spelt out.</source>
        <translation>将其各步展开。</translation>
    </message>
    <message>
        <source>Its tensors are seen as images.</source>
        <translation>将其张量视为图像。</translation>
    </message>
    <message>
        <source>Keep tensors inside FP16&apos;s range, going by the inputs.</source>
        <translation>根据输入，使张量保持在 FP16 范围内。</translation>
    </message>
    <message>
        <source>Keep the index in integers up to {0}, or do that step on the host.</source>
        <translation>请让索引在到达 {0} 之前保持为整数类型，或在主机上完成这一步。</translation>
    </message>
    <message>
        <source>Leave out this optional pass. May be repeated.</source>
        <translation>跳过这个可选的 Pass；可重复。</translation>
    </message>
    <message>
        <source>Look at the graph that pass {0} left.</source>
        <translation>请查看 Pass {0} 之后的图。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer.</source>
        <translation>MYRIAD_HW_BLACK_LIST 指定了 {0}，但没有这个层。</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>MYRIAD_HW_BLACK_LIST 指定了 {0}，但没有这个层；最接近的是 {1}</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT gives the parts of {0} wrong sizes, which stops the compiler</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT 给 {0} 的各部分设了错误的尺寸，会使编译器中止</translation>
    </message>
    <message>
        <source>Make the matrices smaller; for attention, use fewer tokens.</source>
        <translation>请缩小矩阵；对于注意力，请减少 token 数。</translation>
    </message>
    <message>
        <source>Make the network divide an input by this.</source>
        <translation>让网络将输入除以此值。</translation>
    </message>
    <message>
        <source>Make the network subtract this from an input.</source>
        <translation>让网络从输入中减去此值。</translation>
    </message>
    <message>
        <source>Make the network swap RGB and BGR.</source>
        <translation>让网络交换 RGB 与 BGR。</translation>
    </message>
    <message>
        <source>Make the values larger before {0}, by a power of two, and take that out again after it.</source>
        <translation>请在 {0} 之前将数值放大 2 的幂倍，并在它之后还原。</translation>
    </message>
    <message>
        <source>No stick was found. {0}</source>
        <translation>未找到计算棒。{0}</translation>
    </message>
    <message>
        <source>One of Intel&apos;s MYRIAD_* keys; repeatable.</source>
        <translation>Intel 的某个 MYRIAD_* 键；可重复。</translation>
    </message>
    <message>
        <source>One stage takes all rows.</source>
        <translation>由一个阶段处理所有行。</translation>
    </message>
    <message>
        <source>Output precision</source>
        <translation>输出精度</translation>
    </message>
    <message>
        <source>Outputs that stand in for a device&apos;s.</source>
        <translation>用来代替设备结果的输出。</translation>
    </message>
    <message>
        <source>Overhead of starting stages</source>
        <translation>启动阶段的额外开销</translation>
    </message>
    <message>
        <source>Overhead of the engine for each pixel</source>
        <translation>引擎在每个像素上的额外开销</translation>
    </message>
    <message>
        <source>Predicted: {0} FPS ({1} to {2}), and {3} ms for one inference.</source>
        <translation>预测：{0} FPS（{1} 至 {2}），单次推理 {3} ms。</translation>
    </message>
    <message>
        <source>Raises the hardware engine&apos;s weights by what its truncations take from the sums on average.</source>
        <translation>按硬件引擎的截断使和平均减少的量提高其权重。</translation>
    </message>
    <message>
        <source>Rescale the tensors</source>
        <translation>重缩放张量</translation>
    </message>
    <message>
        <source>Rescale to stay inside FP16&apos;s range</source>
        <translation>重缩放以保持在 FP16 范围内</translation>
    </message>
    <message>
        <source>Run it in one stream, in which it fits.</source>
        <translation>请用一个流运行，这样就能放下。</translation>
    </message>
    <message>
        <source>Run {0} on the SHAVEs</source>
        <translation>在 SHAVE 上运行 {0}</translation>
    </message>
    <message>
        <source>SHAVE cores for one inference.</source>
        <translation>一次推理所用的 SHAVE 核心数。</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Set {0} to {1}</source>
        <translation>将 {0} 设为 {1}</translation>
    </message>
    <message numerus="yes">
        <source>Share the chip among {0} streams</source>
        <extracomment>{0} is the count. Singular: &quot;Give the whole chip to {0} stream&quot;</extracomment>
        <translation>
            <numerusform>让 {0} 个流共用芯片</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip the pass {0}</source>
        <translation>跳过 Pass {0}</translation>
    </message>
    <message>
        <source>Spells out layers that have no stage, or whose stage would compute something else.</source>
        <translation>展开没有对应阶段、或其阶段会算出别的结果的层。</translation>
    </message>
    <message>
        <source>Stagescope does not know its attribute {0}, which may change its result</source>
        <translation>Stagescope 不认识其属性 {0}，该属性可能改变其结果</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Subtract a mean</source>
        <translation>减去均值</translation>
    </message>
    <message>
        <source>Subtract this from pictures, on the host.</source>
        <translation>在主机上从图片中减去此值。</translation>
    </message>
    <message>
        <source>Subtract {1} from {0} and divide it by {2}</source>
        <translation>将 {0} 减去 {1} 再除以 {2}</translation>
    </message>
    <message>
        <source>Such a stage uses two SHAVEs at most, whereas the hardware engine follows a convolution with a bias, a scale, a ReLU or a ReLU6 at no cost.</source>
        <translation>这类阶段最多使用两个 SHAVE，而硬件引擎在卷积之后执行偏置、缩放、ReLU 或 ReLU6 没有额外开销。</translation>
    </message>
    <message>
        <source>Swap RGB and BGR</source>
        <translation>交换 RGB 与 BGR</translation>
    </message>
    <message>
        <source>Tensors that stand in for the reference&apos;s.</source>
        <translation>用来代替参考结果的张量。</translation>
    </message>
    <message>
        <source>That plane holds the biases.</source>
        <translation>该平面存放偏置。</translation>
    </message>
    <message>
        <source>The .bin, if it is not beside the model.</source>
        <translation>.bin 文件（若不在模型旁边）。</translation>
    </message>
    <message>
        <source>The Copy stays.</source>
        <translation>保留 Copy。</translation>
    </message>
    <message>
        <source>The Pad stays.</source>
        <translation>保留 Pad。</translation>
    </message>
    <message>
        <source>The ReLU stays a stage.</source>
        <translation>ReLU 保留为一个阶段。</translation>
    </message>
    <message>
        <source>The approximation is spelt out.</source>
        <translation>将该近似式展开。</translation>
    </message>
    <message>
        <source>The batch is put first, or the steps are spelt out.</source>
        <translation>将批放在最前，或将各步展开。</translation>
    </message>
    <message>
        <source>The batch stays in the graph.</source>
        <translation>批保留在图中。</translation>
    </message>
    <message>
        <source>The constant is copied.</source>
        <translation>复制该常量。</translation>
    </message>
    <message>
        <source>The engine waits for weights and for DDR</source>
        <translation>引擎等待权重和 DDR</translation>
    </message>
    <message>
        <source>The firmware {0} is older than that of OpenVINO 2021.4.2, and may misread the stage {1} of type {2}. {3}</source>
        <translation>固件 {0} 比 OpenVINO 2021.4.2 的旧，可能会误读类型为 {2} 的阶段 {1}。{3}</translation>
    </message>
    <message>
        <source>The largest error of an output that matches (0.03).</source>
        <translation>输出仍算一致的最大误差（0.03）。</translation>
    </message>
    <message>
        <source>The layers stay apart.</source>
        <translation>各层保持分开。</translation>
    </message>
    <message>
        <source>The layout of every input, such as NHWC.</source>
        <translation>所有输入的布局，如 NHWC。</translation>
    </message>
    <message>
        <source>The layout of every output.</source>
        <translation>所有输出的布局。</translation>
    </message>
    <message>
        <source>The layouts of single inputs and outputs.</source>
        <translation>单个输入和输出的布局。</translation>
    </message>
    <message>
        <source>The least agreement on a task that matches (0.9, with near-ties excused).</source>
        <translation>任务视为一致的最低一致率（0.9，近似平局不计）。</translation>
    </message>
    <message>
        <source>The most CMX that a tile&apos;s output may take.</source>
        <translation>一个分块的输出最多可占用的 CMX。</translation>
    </message>
    <message>
        <source>The names of the classes, one on each line.</source>
        <translation>各类别的名称，每行一个。</translation>
    </message>
    <message>
        <source>The network comes nearer to the dumps with --as-intel, so that was added.</source>
        <translation>加上 --as-intel 后网络更接近转储，因此已加上它。</translation>
    </message>
    <message>
        <source>The network that a blob was compiled from, for its names.</source>
        <translation>编译出该 blob 的网络，用于获取名称。</translation>
    </message>
    <message numerus="yes">
        <source>The outputs of {0} stages could not be read: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;The output of {0} stage could not be read: {1}&quot;</extracomment>
        <translation>
            <numerusform>无法读取 {0} 个阶段的输出：{1}</numerusform>
        </translation>
    </message>
    <message>
        <source>The overlap at which two boxes are the same (0.5).</source>
        <translation>两个框视为相同的重叠度（0.5）。</translation>
    </message>
    <message>
        <source>The patches are gathered.</source>
        <translation>用 Gather 收集各图像块。</translation>
    </message>
    <message>
        <source>The precision of every input on the device.</source>
        <translation>设备上所有输入的精度。</translation>
    </message>
    <message>
        <source>The precision of every output.</source>
        <translation>所有输出的精度。</translation>
    </message>
    <message>
        <source>The precision of the sums on the SHAVEs, and with --arithmetic nearest on the engine too.</source>
        <translation>SHAVE 上求和的精度；使用 --arithmetic nearest 时也用于引擎。</translation>
    </message>
    <message>
        <source>The precisions of single inputs and outputs.</source>
        <translation>单个输入和输出的精度。</translation>
    </message>
    <message>
        <source>The result is corrected.</source>
        <translation>对结果进行校正。</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers, which makes {2} in all: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer, which makes {2} in all: {1}.&quot;</extracomment>
        <translation>
            <numerusform>另有 {0} 个层也是如此，合计{2}：{1}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer: {1}.&quot;</extracomment>
        <translation>
            <numerusform>另有 {0} 个层也是如此：{1}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The score below which a box does not count (0.3).</source>
        <translation>得分低于此值的框不计入（0.3）。</translation>
    </message>
    <message>
        <source>The seed for inputs that get random values.</source>
        <translation>为输入生成随机值所用的种子。</translation>
    </message>
    <message>
        <source>The state that is read is taken from the right output.</source>
        <translation>从正确的输出取得被读取的状态。</translation>
    </message>
    <message>
        <source>The stick seems to run firmware of another release: it does not answer PING as {0} does. Use the firmware of OpenVINO 2021.4.2 or 2021.4 (--firmware). If you do, the USB port may give too little power. {1}</source>
        <translation>计算棒似乎在运行另一个版本的固件：它对 PING 的应答与 {0} 不同。请使用 OpenVINO 2021.4.2 或 2021.4 的固件（--firmware）。如果已经在用，可能是 USB 端口供电不足。{1}</translation>
    </message>
    <message>
        <source>The stick sent only {0} of the {1} bytes of the outputs.</source>
        <translation>计算棒只发送了输出的 {1} 字节中的 {0} 字节。</translation>
    </message>
    <message>
        <source>The stick {0} did not take the firmware ({1}). Unplug it, and plug it in again.</source>
        <translation>计算棒 {0} 未接受固件（{1}）。请拔下后重新插入。</translation>
    </message>
    <message>
        <source>They are compared with zero, or limited and rounded.</source>
        <translation>将它们与零比较，或限幅并舍入。</translation>
    </message>
    <message>
        <source>They are computed as integers.</source>
        <translation>改用整数类型计算。</translation>
    </message>
    <message>
        <source>They are counted from the start.</source>
        <translation>改为从开头计数。</translation>
    </message>
    <message>
        <source>They are stored scaled, and the scale is undone.</source>
        <translation>将它们缩放后存储，再还原缩放。</translation>
    </message>
    <message>
        <source>They get the right ones.</source>
        <translation>为它们设置正确的尺寸。</translation>
    </message>
    <message>
        <source>They stay apart.</source>
        <translation>让它们保持分开。</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. A case for a report could not be saved: {0}</source>
        <translation>这是编译器的缺陷。无法保存用于报告的用例：{0}</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. Please report it with the folder {0}, which holds a case that shows it, with the weights of the layers in it.</source>
        <translation>这是编译器的缺陷。请附上文件夹 {0} 报告此问题，其中有能重现它的用例，包含用例中各层的权重。</translation>
    </message>
    <message numerus="yes">
        <source>Top-1 accuracy of {1} on {0} pictures, {2}: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;Top-1 accuracy of {1} on {0} picture, {2}: {3}&quot;</extracomment>
        <translation>
            <numerusform>{1} 在 {0} 张图片上的 Top-1 准确率，{2}：{3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying a remedy: {0}</source>
        <translation>正在尝试解决办法：{0}</translation>
    </message>
    <message>
        <source>Use a network with fewer weights.</source>
        <translation>请使用权重更少的网络。</translation>
    </message>
    <message>
        <source>Use a smaller input or batch, or shorten the skip connections that pass the peak.</source>
        <translation>请使用更小的输入或批，或缩短跨越峰值的跳跃连接。</translation>
    </message>
    <message>
        <source>Use a smaller input or batch.</source>
        <translation>请使用更小的输入或批。</translation>
    </message>
    <message>
        <source>Use a smaller input.</source>
        <translation>请使用更小的输入。</translation>
    </message>
    <message>
        <source>Use the default SHAVEs, CMX slices and streams</source>
        <translation>使用默认的 SHAVE、CMX 切片和流</translation>
    </message>
    <message numerus="yes">
        <source>Use {0} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} CMX slice&quot;</extracomment>
        <translation>
            <numerusform>使用 {0} 个 CMX 切片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>使用 {0} 个 SHAVE</numerusform>
        </translation>
    </message>
    <message>
        <source>Useful work of the hardware engine</source>
        <translation>硬件引擎的有效工作</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>权重文件</translation>
    </message>
    <message>
        <source>What the pictures show: a COCO file, or a folder of YOLO files.</source>
        <translation>图片的真值：COCO 文件，或 YOLO 文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Where there are few channels, a full convolution takes no longer.</source>
        <translation>通道较少时，完整卷积并不会更慢。</translation>
    </message>
    <message>
        <source>Which stick to use, as `devices` names it.</source>
        <translation>要使用的计算棒，名称同 `devices` 所示。</translation>
    </message>
    <message>
        <source>Write a log of the USB protocol.</source>
        <translation>写出 USB 协议日志。</translation>
    </message>
    <message>
        <source>Write it as a 1x1 convolution, which the hardware engine runs.</source>
        <translation>请将它写成可由硬件引擎运行的 1x1 卷积。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for {2} and {3}.</source>
        <translation>已写入 {0}：{1}，使用 {2} 和 {3}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time</source>
        <translation>“{0}”不是时间</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an option</source>
        <translation>“{0}”不是选项</translation>
    </message>
    <message>
        <source>a fault of the compiler</source>
        <translation>编译器的缺陷</translation>
    </message>
    <message>
        <source>a fault of the device</source>
        <translation>设备的缺陷</translation>
    </message>
    <message>
        <source>a lost epsilon</source>
        <translation>epsilon 丢失</translation>
    </message>
    <message>
        <source>a made-up picture in {0}</source>
        <translation>范围为 {0} 的合成图片</translation>
    </message>
    <message>
        <source>a measured {0} ms</source>
        <translation>实测 {0} ms</translation>
    </message>
    <message>
        <source>a predicted {0} FPS becomes {1}</source>
        <translation>预测 FPS 从 {0} 变为 {1}</translation>
    </message>
    <message>
        <source>a predicted {0} ms</source>
        <translation>预测 {0} ms</translation>
    </message>
    <message>
        <source>a tensor of shape {0}</source>
        <translation>形状为 {0} 的张量</translation>
    </message>
    <message>
        <source>an annotation has an unknown image or category</source>
        <translation>某条标注的图像或类别未知</translation>
    </message>
    <message>
        <source>an error of {0} becomes {1}</source>
        <translation>误差从 {0} 变为 {1}</translation>
    </message>
    <message>
        <source>an image has no size</source>
        <translation>某张图像没有尺寸</translation>
    </message>
    <message>
        <source>an index in FP16</source>
        <translation>用 FP16 表示的索引</translation>
    </message>
    <message>
        <source>an infinite error becomes {0}</source>
        <translation>无穷大的误差变为 {0}</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, pass {0} goes wrong: {1}</source>
        <translation>与 Intel 的编译器一样，Pass {0} 会出错：{1}</translation>
    </message>
    <message>
        <source>cannot read the counters in {0}: {1}</source>
        <translation>无法读取 {0} 中的计数器：{1}</translation>
    </message>
    <message>
        <source>constants of {0} are too small or too large for FP16, and lose their value</source>
        <translation>{0} 的常量对 FP16 来说太小或太大，其值会丢失</translation>
    </message>
    <message>
        <source>deconvolution {0} runs without its dilation, for which the blob has no place</source>
        <translation>反卷积 {0} 运行时没有空洞率，因为 blob 中没有存放它的位置</translation>
    </message>
    <message>
        <source>differs, by {0} in {1}</source>
        <translation>不一致，原因是 {1} 中的{0}</translation>
    </message>
    <message>
        <source>differs, since the network cannot be run</source>
        <translation>不一致，因为网络无法运行</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>each list in &quot;{0}&quot; needs the name of its input, as in NAME[1,2,3],OTHER[4]</source>
        <translation>“{0}”中的每个列表都需要其输入的名称，如 NAME[1,2,3],OTHER[4]</translation>
    </message>
    <message>
        <source>even in FP32 the blob does not compute the network: {0}</source>
        <translation>即使用 FP32，blob 的计算也与网络不符：{0}</translation>
    </message>
    <message numerus="yes">
        <source>in {0} streams the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs</source>
        <extracomment>{0} is the count. Singular: &quot;in {0} stream the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs&quot;</extracomment>
        <translation>
            <numerusform>在 {0} 个流下网络需要 {1} MiB，但设备只有 {2} MiB：常量需 {3} MiB，张量需 {4} MiB，输入输出队列需 {5} MiB</numerusform>
        </translation>
    </message>
    <message>
        <source>in {0}: {1}</source>
        <translation>在 {0} 中：{1}</translation>
    </message>
    <message>
        <source>it gives other outputs than the graph that it was written from</source>
        <translation>它的输出与生成它的图不同</translation>
    </message>
    <message>
        <source>it has no performance counters; save what benchmark_app -pc prints, or the file that its -report_type average_counters writes</source>
        <translation>它没有性能计数器；请保存 benchmark_app -pc 打印的内容，或其 -report_type average_counters 写出的文件</translation>
    </message>
    <message>
        <source>it is still plugged in, but a transfer failed ({0}). Try another cable, port or hub.</source>
        <translation>它仍然插着，但一次传输失败（{0}）。请换一根线缆、端口或集线器试试。</translation>
    </message>
    <message>
        <source>it is still plugged in, but it stalled a transfer ({0}). Its firmware may have crashed.</source>
        <translation>它仍然插着，但使一次传输停滞（{0}）。其固件可能已崩溃。</translation>
    </message>
    <message>
        <source>it lacks its realTime or its execType; was it cut or wrapped?</source>
        <translation>它缺少 realTime 或 execType；是否被截断或换行了？</translation>
    </message>
    <message>
        <source>it would start at byte {0}, where the hardware engine needs a multiple of {1}</source>
        <translation>它将从第 {0} 字节开始，而硬件引擎需要 {1} 的倍数</translation>
    </message>
    <message>
        <source>its cells are not those of the heading, or its execStatus is unknown</source>
        <translation>其单元格与表头不符，或其 execStatus 未知</translation>
    </message>
    <message>
        <source>its counters are not of a Myriad X, which has no stage type {0}; run benchmark_app with -d MYRIAD</source>
        <translation>其计数器不是来自 Myriad X，后者没有阶段类型 {0}；请用 -d MYRIAD 运行 benchmark_app</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick slides windows only over ranks 4 and 5</source>
        <translation>其输入的秩为 {0}，但计算棒只能在秩为 4 和 5 的张量上滑动窗口</translation>
    </message>
    <message>
        <source>its kernel of 16x1 is over the hardware&apos;s limit of 15, so two halves are run and summed</source>
        <translation>其 16x1 的卷积核超出硬件上限 15，因此分两半运行再求和</translation>
    </message>
    <message>
        <source>its outputs differ</source>
        <translation>其输出不一致</translation>
    </message>
    <message>
        <source>its sums reach {0}, so its weights may be multiplied by {1}</source>
        <translation>其和达到 {0}，因此其权重可以乘以 {1}</translation>
    </message>
    <message>
        <source>line {0} of {1} is not a YOLO label, which is the number of a class and then a box&apos;s centre and size as fractions of the picture</source>
        <translation>{1} 的第 {0} 行不是 YOLO 标签；标签应为类别编号，后跟以图片比例表示的框中心和尺寸</translation>
    </message>
    <message numerus="yes">
        <source>mAP of {1} on {0} pictures, {2}: {3}, and {4} at an overlap of 0.5</source>
        <extracomment>{0} is the count. Singular: &quot;mAP of {1} on {0} picture, {2}: {3}, and {4} at an overlap of 0.5&quot;</extracomment>
        <translation>
            <numerusform>{1} 在 {0} 张图片上的 mAP，{2}：{3}，重叠度为 0.5 时为 {4}</numerusform>
        </translation>
    </message>
    <message>
        <source>match</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>match, on a made-up picture in {0} only</source>
        <translation>一致，但仅限于范围为 {0} 的合成图片</translation>
    </message>
    <message>
        <source>match, on made-up inputs</source>
        <translation>一致（使用合成输入）</translation>
    </message>
    <message>
        <source>match, though the hardware engine&apos;s rounding in {0} moves the numbers by up to {1}</source>
        <translation>一致，但 {0} 中硬件引擎的舍入使数值偏移最多 {1}</translation>
    </message>
    <message>
        <source>measured times come from --on or from --counters, not from both</source>
        <translation>实测耗时只能来自 --on 或 --counters，不能两者都用</translation>
    </message>
    <message>
        <source>neither side has a box</source>
        <translation>双方都没有框</translation>
    </message>
    <message>
        <source>no stage computes what {0} does, so each of its steps is spelt out</source>
        <translation>没有阶段能完成 {0} 的计算，因此将其每一步展开</translation>
    </message>
    <message>
        <source>no stage is at fault alone</source>
        <translation>没有哪个阶段单独出错</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and in output {0} {1}</source>
        <translation>没有哪个阶段单独出错：FP16 的舍入误差不断累积，在输出 {0} 中，{1}</translation>
    </message>
    <message>
        <source>no task is recognised in the outputs, so there is no agreement to hold against --min-agreement</source>
        <translation>未从输出中识别出任务，因此没有可与 --min-agreement 比较的一致率</translation>
    </message>
    <message>
        <source>none of its rows is a layer of this network; a blob has no names, so open its model instead, and where names are cut short, use the CSV file of -report_type average_counters</source>
        <translation>其中没有一行是此网络的层；blob 没有名称，请改为打开其模型；若名称被截断，请使用 -report_type average_counters 的 CSV 文件</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>on a made-up picture the result goes wrong at stage {0}: {1}</source>
        <translation>使用合成图片时，结果在阶段 {0} 出错：{1}</translation>
    </message>
    <message>
        <source>on {0} the result goes wrong at stage {1}: {2}</source>
        <translation>使用 {0} 时，结果在阶段 {1} 出错：{2}</translation>
    </message>
    <message>
        <source>output {0} has the shape {1}, but should have {2}</source>
        <translation>输出 {0} 的形状是 {1}，但应为 {2}</translation>
    </message>
    <message>
        <source>over three axes the device has only a plain convolution, which {0} becomes</source>
        <translation>在三个轴上设备只有普通卷积，因此将 {0} 变为普通卷积</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>上溢</translation>
    </message>
    <message>
        <source>random values</source>
        <translation>随机值</translation>
    </message>
    <message>
        <source>reference, simulator (the default) or usb.</source>
        <translation>reference、simulator（默认）或 usb。</translation>
    </message>
    <message>
        <source>since pass {0}, the blob does not compute the network even in FP32: {1}</source>
        <translation>自 Pass {0} 起，即使用 FP32，blob 的计算也与网络不符：{1}</translation>
    </message>
    <message>
        <source>stage {0} has the hardware engine write straight to DDR, which Intel&apos;s compiler allows for one other shape only</source>
        <translation>阶段 {0} 让硬件引擎直接写入 DDR，而 Intel 的编译器只对另一种形状允许这样做</translation>
    </message>
    <message>
        <source>stage {0} is a 1x1 average on the hardware engine, which gives zeros</source>
        <translation>阶段 {0} 是硬件引擎上的 1x1 平均，结果会全为零</translation>
    </message>
    <message>
        <source>stage {0} is a 3x3 average with stride 2, which does not work on the hardware engine</source>
        <translation>阶段 {0} 是步长为 2 的 3x3 平均，在硬件引擎上无法正常工作</translation>
    </message>
    <message>
        <source>stage {0} is a 5x5 average with stride 3 on the hardware engine, which hangs the device</source>
        <translation>阶段 {0} 是硬件引擎上步长为 3 的 5x5 平均，会使设备挂起</translation>
    </message>
    <message>
        <source>stage {0} is a {1} on {2} SHAVEs, and on more than {3} such a stage can hang the device</source>
        <translation>阶段 {0} 是在 {2} 个 SHAVE 上运行的 {1}，超过 {3} 个时这类阶段可能使设备挂起</translation>
    </message>
    <message>
        <source>stage {0} pools {1}x{2} windows of {3}x{4} pixels, and an even window on an odd size does not work on the hardware engine</source>
        <translation>阶段 {0} 用 {1}x{2} 的窗口对 {3}x{4} 像素做池化，而奇数尺寸上的偶数窗口在硬件引擎上无法正常工作</translation>
    </message>
    <message>
        <source>such as 104,117,123</source>
        <translation>如 104,117,123</translation>
    </message>
    <message>
        <source>such as 255</source>
        <translation>如 255</translation>
    </message>
    <message>
        <source>such as data=1,3,224,224</source>
        <translation>如 data=1,3,224,224</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since some would pass FP16&apos;s limit of 65504</source>
        <translation>已按 2 的幂对张量重缩放，否则有些会超出 FP16 的上限 65504</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since the result would be wrong: {0}</source>
        <translation>已按 2 的幂对张量重缩放，否则结果会出错：{0}</translation>
    </message>
    <message>
        <source>the .bin beside the model</source>
        <translation>模型旁边的 .bin</translation>
    </message>
    <message>
        <source>the 16x1 kernel of {0} is halved, and each half applies the biases, the padding and the activation of the whole</source>
        <translation>{0} 的 16x1 卷积核被分成两半，而每一半都施加整体的偏置、填充和激活</translation>
    </message>
    <message>
        <source>the ReLU after {0} is merged into it for the hardware engine, and is lost when it runs on the SHAVEs</source>
        <translation>{0} 之后的 ReLU 为硬件引擎而并入其中，在 SHAVE 上运行时就会丢失</translation>
    </message>
    <message>
        <source>the anchors of {0} are not in the network, so its boxes have nominal sizes</source>
        <translation>{0} 的锚框不在网络中，因此其框使用名义尺寸</translation>
    </message>
    <message>
        <source>the attribute {0} of layer {1} ({2}) is not known, and is left out</source>
        <translation>层 {1}（{2}）的属性 {0} 未知，已忽略</translation>
    </message>
    <message>
        <source>the axes that the ellipsis of {0} stands for get letters</source>
        <translation>为 {0} 的省略号所代表的轴分配字母</translation>
    </message>
    <message>
        <source>the batch is taken out of {0}, although the shapes of the network rest on its size</source>
        <translation>批被从 {0} 中去掉，但网络的形状依赖于批的大小</translation>
    </message>
    <message>
        <source>the blob keeps no constants below 6.1e-5, so one of {0} is {1} off</source>
        <translation>blob 不保留小于 6.1e-5 的常量，因此 {0} 的一个常量偏差为 {1}</translation>
    </message>
    <message>
        <source>the boxes are {0} off</source>
        <translation>框的偏差为 {0}</translation>
    </message>
    <message>
        <source>the brackets of &quot;{0}&quot; do not match</source>
        <translation>“{0}”的括号不匹配</translation>
    </message>
    <message>
        <source>the device compares integers only by = and &gt;=, so {0} is spelt out</source>
        <translation>设备只能用 = 和 &gt;= 比较整数，因此展开 {0}</translation>
    </message>
    <message>
        <source>the device computes {0} only with signed integers</source>
        <translation>设备只能用有符号整数计算 {0}</translation>
    </message>
    <message>
        <source>the device hands out {0} as {1}</source>
        <translation>设备以 {1} 给出 {0}</translation>
    </message>
    <message>
        <source>the device holds the results of {0} as 32-bit integers</source>
        <translation>设备以 32 位整数保存 {0} 的结果</translation>
    </message>
    <message>
        <source>the device normalises across the channels of one image, with epsilon inside the root, so {0} is put in that form</source>
        <translation>设备在单张图像的通道间归一化，且 epsilon 在根号内，因此将 {0} 改写为该形式</translation>
    </message>
    <message>
        <source>the device only divides integers towards zero, so {0} is spelt out</source>
        <translation>设备的整数除法只能向零取整，因此展开 {0}</translation>
    </message>
    <message>
        <source>the device stacks matrices along two axes at most, so {0} gets one</source>
        <translation>设备最多沿两个轴堆叠矩阵，因此 {0} 改用一个轴</translation>
    </message>
    <message>
        <source>the device takes the lengths of {0} in FP16</source>
        <translation>设备以 FP16 接收 {0} 的长度</translation>
    </message>
    <message>
        <source>the device&apos;s Gather has no batch axes, so {0} takes them as one with its own</source>
        <translation>设备的 Gather 没有批轴，因此 {0} 将它们与自己的轴合为一个</translation>
    </message>
    <message>
        <source>the device&apos;s LRN takes images, a whole bias and an alpha that fits FP16, so {0} is put in that form</source>
        <translation>设备的 LRN 接受图像、整数偏置和 FP16 能表示的 alpha，因此将 {0} 改写为该形式</translation>
    </message>
    <message>
        <source>the device&apos;s {0} takes no integers, so {1} is spelt out</source>
        <translation>设备的 {0} 不接受整数，因此展开 {1}</translation>
    </message>
    <message>
        <source>the engine&apos;s truncations make the sums {0}% too small on average, so the weights are raised by as much</source>
        <translation>引擎的截断使和平均偏小 {0}%，因此将权重提高同样的比例</translation>
    </message>
    <message>
        <source>the epsilon of {0} becomes zero or another number</source>
        <translation>{0} 的 epsilon 变成零或另一个数</translation>
    </message>
    <message>
        <source>the epsilon of {0} is added outside the root</source>
        <translation>{0} 的 epsilon 被加在根号之外</translation>
    </message>
    <message>
        <source>the epsilon of {0}, {1}, is too small for FP16 and is lost, so {2} meets a zero that it should have been kept from</source>
        <translation>{0} 的 epsilon（{1}）对 FP16 来说太小而丢失，因此 {2} 遇到了本应避开的零</translation>
    </message>
    <message>
        <source>the factors around {0} are merged into one that FP16 cannot hold</source>
        <translation>{0} 前后的因子被合并成一个 FP16 无法表示的因子</translation>
    </message>
    <message>
        <source>the field {0} must be from 0 to 1</source>
        <translation>字段 {0} 必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>the field {0} must be more than 0</source>
        <translation>字段 {0} 必须大于 0</translation>
    </message>
    <message>
        <source>the given set of arrays</source>
        <translation>给定的一组数组</translation>
    </message>
    <message numerus="yes">
        <source>the ground truth of {0} inputs is not used: it fits no task, or has a class that the network lacks, which --labels may mend</source>
        <extracomment>{0} is the count. Singular: &quot;the ground truth of {0} input is not used: it fits no task, or has a class that the network lacks, which --labels may mend&quot;</extracomment>
        <translation>
            <numerusform>未使用 {0} 个输入的真值：它不适合任何任务，或含有网络没有的类别，后者或许可用 --labels 解决</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average</source>
        <translation>硬件无法将填充排除在平均值之外</translation>
    </message>
    <message>
        <source>the hardware engine pads {0} on other sides than it asks for</source>
        <translation>硬件引擎填充 {0} 的边与要求的不同</translation>
    </message>
    <message>
        <source>the hardware engine rounds each product down, so small values drift down, by more the more products there are: those of {0}, of about {1}, come out {2} too low on average, and {3} off</source>
        <translation>硬件引擎对每个乘积向下舍入，因此较小的值会向下漂移，乘积越多漂移越大：{0} 的值约为 {1}，平均偏低 {2}，偏差为 {3}</translation>
    </message>
    <message>
        <source>the hardware engine runs depthwise convolutions as full ones, and spends a predicted {0} ms of {1} ms on products with zeros</source>
        <translation>硬件引擎把逐通道卷积当作完整卷积运行，预测 {1} ms 中有 {0} ms 花在与零相乘上</translation>
    </message>
    <message>
        <source>the hardware engine&apos;s rounding</source>
        <translation>硬件引擎的舍入</translation>
    </message>
    <message>
        <source>the heading needs the columns layerName, execStatus, execType and realTime (ms)</source>
        <translation>表头需要 layerName、execStatus、execType 和 realTime (ms) 这几列</translation>
    </message>
    <message>
        <source>the indices of {0} that count from the end are taken as they are</source>
        <translation>{0} 中从末尾计数的索引被原样使用</translation>
    </message>
    <message>
        <source>the inputs were made up, of random values; give real ones with --input</source>
        <translation>输入是用随机值合成的；请用 --input 提供真实输入</translation>
    </message>
    <message>
        <source>the inverse in {0} could overflow, so it divides</source>
        <translation>{0} 中的倒数可能上溢，因此改用除法</translation>
    </message>
    <message>
        <source>the items of the batch run one by one, although {0} does not treat them apart</source>
        <translation>批中的样本被逐个运行，但 {0} 并不是分别处理它们的</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, and that part is counted into the average</source>
        <translation>{0} 最后的窗口超出了填充，而超出部分被计入平均值</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, which is widened</source>
        <translation>{0} 最后的窗口超出了填充，因此加宽填充</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one norm, whose stage stores no square</source>
        <translation>以 {0} 结尾的各层计算的是一个范数，其阶段不存储平方值</translation>
    </message>
    <message>
        <source>the name of the file to write is empty</source>
        <translation>要写入的文件名为空</translation>
    </message>
    <message>
        <source>the network compiles and is right in FP32, but FP16 is too coarse for made-up inputs; compare it on your own</source>
        <translation>网络可以编译且在 FP32 下正确，但 FP16 对合成输入来说精度不足；请用您自己的输入比较</translation>
    </message>
    <message>
        <source>the network compiles</source>
        <translation>网络可以编译</translation>
    </message>
    <message>
        <source>the network compiles, and its outputs match with an error of {0}</source>
        <translation>网络可以编译，且输出一致，误差为 {0}</translation>
    </message>
    <message>
        <source>the numbers of {0} are close, but only {1} of its answers agree, where {2} must: {3}</source>
        <translation>{0} 的数值很接近，但其答案只有 {1} 一致，而要求是 {2}：{3}</translation>
    </message>
    <message>
        <source>the options leave {0} out, so its output is whatever was in memory</source>
        <translation>选项略去了 {0}，因此其输出是内存中原有的任意内容</translation>
    </message>
    <message>
        <source>the outputs match, with an error of {0}</source>
        <translation>输出一致，误差为 {0}</translation>
    </message>
    <message>
        <source>the picture was made up, and the result holds for its values in {0}; give real inputs with --input</source>
        <translation>图片是合成的，结果适用于其值在 {0} 内的情况；请用 --input 提供真实输入</translation>
    </message>
    <message>
        <source>the picture was made up: the outputs match for its values in {0}, and differ for {1}; give real inputs with --input</source>
        <translation>图片是合成的：其值在 {0} 内时输出一致，在 {1} 内时不一致；请用 --input 提供真实输入</translation>
    </message>
    <message>
        <source>the powers in {0} could overflow, so the largest exponent is taken out</source>
        <translation>{0} 中的幂可能上溢，因此提出最大的指数</translation>
    </message>
    <message>
        <source>the scores from {0} are negligible on both sides</source>
        <translation>来自 {0} 的得分在双方都可忽略不计</translation>
    </message>
    <message>
        <source>the scores from {0} are {1} off</source>
        <translation>来自 {0} 的得分偏差为 {1}</translation>
    </message>
    <message>
        <source>the slope of {0} is applied along another axis</source>
        <translation>{0} 的斜率被施加在另一个轴上</translation>
    </message>
    <message>
        <source>the smallest constants of {0} are kept as subnormal numbers</source>
        <translation>{0} 最小的常量以非规格化数保留</translation>
    </message>
    <message>
        <source>the smallest weights of {0} are kept as subnormal numbers</source>
        <translation>{0} 最小的权重以非规格化数保留</translation>
    </message>
    <message>
        <source>the squares in {0} could overflow, so it multiplies each vector by its own direction</source>
        <translation>{0} 中的平方可能上溢，因此将每个向量与其自身的方向相乘</translation>
    </message>
    <message>
        <source>the stage of {0} samples its regions at other places than it asks for</source>
        <translation>{0} 的阶段对区域采样的位置与要求的不同</translation>
    </message>
    <message>
        <source>the stages of {0} do not take its type of numbers</source>
        <translation>{0} 的阶段不接受其数值类型</translation>
    </message>
    <message>
        <source>the stick needs an odd size</source>
        <translation>计算棒需要奇数尺寸</translation>
    </message>
    <message>
        <source>the stick ranks only in FP16, which holds integers exactly up to 2048</source>
        <translation>计算棒只能用 FP16 排序，而 FP16 只能精确表示 2048 以内的整数</translation>
    </message>
    <message>
        <source>the stick&apos;s stage has no field for {0}, and would give other results</source>
        <translation>计算棒的阶段没有 {0} 对应的字段，会给出不同的结果</translation>
    </message>
    <message>
        <source>the sum in {0} could overflow, so each vector is first given the length 1</source>
        <translation>{0} 中的和可能上溢，因此先将每个向量的长度化为 1</translation>
    </message>
    <message>
        <source>the sum of the network&apos;s constants, inputs or outputs</source>
        <translation>网络的常量、输入或输出的总和</translation>
    </message>
    <message>
        <source>the sum of the tensors that are alive together, {0},</source>
        <translation>同时存活的张量的总和（{0}）</translation>
    </message>
    <message>
        <source>the target {0} does not time stages; a stick does</source>
        <translation>目标 {0} 不对阶段计时；计算棒可以</translation>
    </message>
    <message>
        <source>the term that {0} adds is close to 0, and is dropped</source>
        <translation>{0} 所加的项接近 0，因而被丢弃</translation>
    </message>
    <message>
        <source>the time can only be predicted once the tensors have their memory and the stages their SHAVEs, which the pass allocateResources gives them</source>
        <translation>只有在 Pass allocateResources 为张量分配内存、为阶段分配 SHAVE 之后，才能预测耗时</translation>
    </message>
    <message>
        <source>the values from {0} are {1} off</source>
        <translation>来自 {0} 的值偏差为 {1}</translation>
    </message>
    <message>
        <source>the weights are missing, so numbers that come from them show as nan; the stages and memory could differ where values decide: in scaled weights, fused activations, layers that change nothing, and leaky ReLUs, whose slope is taken to be 0.1</source>
        <translation>缺少权重，因此由权重得出的数字显示为 nan；在取决于数值的地方，阶段和内存可能不同：缩放过的权重、融合的激活、不起作用的层，以及斜率按 0.1 计的 Leaky ReLU</translation>
    </message>
    <message>
        <source>the weights of the groups of deconvolution {0} are mixed up</source>
        <translation>反卷积 {0} 各组的权重被弄混</translation>
    </message>
    <message>
        <source>the weights that {0} has for its channels are applied along another axis</source>
        <translation>{0} 各通道的权重被施加在另一个轴上</translation>
    </message>
    <message>
        <source>the whole numbers from {0} are equal</source>
        <translation>来自 {0} 的整数相等</translation>
    </message>
    <message>
        <source>the zeros that are padded before {0} become its own padding, which it treats differently</source>
        <translation>在 {0} 之前填充的零变成了它自己的填充，而它对后者的处理不同</translation>
    </message>
    <message>
        <source>there is no option {0}; the nearest is {1}</source>
        <translation>没有选项 {0}；最接近的是 {1}</translation>
    </message>
    <message>
        <source>there is no stage for {0} as it stands</source>
        <translation>{0} 按原样没有对应的阶段</translation>
    </message>
    <message>
        <source>this program cannot read pictures, so give {0} as an .npy or .npz</source>
        <translation>此程序无法读取图片，请以 .npy 或 .npz 提供 {0}</translation>
    </message>
    <message>
        <source>this warning goes</source>
        <translation>此警告消失</translation>
    </message>
    <message>
        <source>this warning goes, and the outputs match with an error of {0}</source>
        <translation>此警告消失，且输出一致，误差为 {0}</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>下溢</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>{0} ({1})</source>
        <translation>{0}（{1}）</translation>
    </message>
    <message>
        <source>{0} + {1}</source>
        <translation>{0} + {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;{0} CMX slice&quot;</extracomment>
        <translation>
            <numerusform>{0} 个 CMX 切片</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} In the model, you can divide the weights of {1}, and any biases, by {2}, and undo that where the values are small again.</source>
        <translation>{0}在模型中，可以将 {1} 的权重及偏置（如有）除以 {2}，再在数值重新变小的地方还原。</translation>
    </message>
    <message>
        <source>{0} In the model, you can make the input of {1} smaller.</source>
        <translation>{0}在模型中，可以减小 {1} 的输入。</translation>
    </message>
    <message numerus="yes">
        <source>{0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>{0} 个 SHAVE</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} becomes a ReorgYolo, which puts the elements in another order</source>
        <translation>{0} 变成 ReorgYolo，元素的顺序因此不同</translation>
    </message>
    <message>
        <source>{0} becomes a pooling whose window is too large</source>
        <translation>{0} 变成窗口过大的池化</translation>
    </message>
    <message>
        <source>{0} becomes an average times a large count, and the average can be too small for FP16</source>
        <translation>{0} 变成平均值乘以一个很大的个数，而该平均值对 FP16 来说可能太小</translation>
    </message>
    <message numerus="yes">
        <source>{0} bytes</source>
        <extracomment>{0} is the count. Singular: &quot;{0} byte&quot;</extracomment>
        <translation>
            <numerusform>{0} 字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} changes of the options were tried, and none helps.</source>
        <extracomment>{0} is the count. Singular: &quot;{0} change of the options was tried, and does not help.&quot;</extracomment>
        <translation>
            <numerusform>已尝试 {0} 种选项更改，均无效果。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} computes whole numbers in FP16, which holds them only up to 2048</source>
        <translation>{0} 用 FP16 计算整数，而 FP16 只能精确表示到 2048</translation>
    </message>
    <message>
        <source>{0} crops as much as it adds, and is dropped</source>
        <translation>{0} 裁掉的与添加的一样多，因而被丢弃</translation>
    </message>
    <message numerus="yes">
        <source>{0} files in {1} were skipped, being no pictures, .npy or .npz, or lying in a subfolder: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} file in {1} was skipped, being no picture, .npy or .npz, or lying in a subfolder: {2}&quot;</extracomment>
        <translation>
            <numerusform>已跳过 {1} 中的 {0} 个文件，它们不是图片、.npy 或 .npz，或位于子文件夹中：{2}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row of its matrix</source>
        <translation>{0} 的矩阵每一行都有单独的阶段</translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row that it reduces or normalises</source>
        <translation>{0} 归约或归一化的每一行都有单独的阶段</translation>
    </message>
    <message>
        <source>{0} gives another of its states than the one that is read</source>
        <translation>{0} 给出的状态不是被读取的那一个</translation>
    </message>
    <message>
        <source>{0} guards against zero with {1}, which FP16 would lose, and now does so with {2}</source>
        <translation>{0} 用 {1} 防止为零，但 FP16 会丢失该值，现改用 {2}</translation>
    </message>
    <message>
        <source>{0} has a batch and a merged pooling, which stops the compiler</source>
        <translation>{0} 既有批又有并入的池化，会使编译器中止</translation>
    </message>
    <message>
        <source>{0} has as many steps as items, and the blob does not say that time is its first axis</source>
        <translation>{0} 的步数与样本数相同，而 blob 未说明其第一个轴是时间</translation>
    </message>
    <message>
        <source>{0} has labels for none of the inputs</source>
        <translation>{0} 中没有任何输入的标签</translation>
    </message>
    <message>
        <source>{0} has no effect here without --rescale, since the network is not run</source>
        <translation>不加 --rescale 时 {0} 在此不起作用，因为不会运行网络</translation>
    </message>
    <message>
        <source>{0} has no effect on {1}, which is compiled already</source>
        <translation>{0} 对已编译的 {1} 不起作用</translation>
    </message>
    <message>
        <source>{0} has no effect without --on usb</source>
        <translation>不加 --on usb 时 {0} 不起作用</translation>
    </message>
    <message>
        <source>{0} has no effect, since it prepares pictures on the host and --input names none; to put that step into the network, use --mean, --scale or --reverse-channels</source>
        <translation>{0} 不起作用，因为它在主机上预处理图片，而 --input 未指定图片；要把这一步放进网络，请使用 --mean、--scale 或 --reverse-channels</translation>
    </message>
    <message>
        <source>{0} is a convolution over three axes that has no biases, which stops the compiler</source>
        <translation>{0} 是没有偏置的三轴卷积，会使编译器中止</translation>
    </message>
    <message>
        <source>{0} is a deconvolution over one axis, which has no stage</source>
        <translation>{0} 是单轴反卷积，没有对应的阶段</translation>
    </message>
    <message>
        <source>{0} is a folder, but only one set of inputs can be taken here</source>
        <translation>{0} 是文件夹，但此处只能接受一组输入</translation>
    </message>
    <message>
        <source>{0} is a fully connected layer whose input has three or five axes, which stops the compiler</source>
        <translation>{0} 是输入有三个或五个轴的全连接层，会使编译器中止</translation>
    </message>
    <message>
        <source>{0} is normalised over other axes or by another formula</source>
        <translation>{0} 沿其他轴或按其他公式归一化</translation>
    </message>
    <message>
        <source>{0} is not a file of COCO annotations: {1}</source>
        <translation>{0} 不是 COCO 标注文件：{1}</translation>
    </message>
    <message>
        <source>{0} is not firmware for a Myriad X, or not that of OpenVINO 2021.4. {1}</source>
        <translation>{0} 不是 Myriad X 的固件，或不是 OpenVINO 2021.4 的固件。{1}</translation>
    </message>
    <message>
        <source>{0} is not the firmware of OpenVINO 2021.4.2, for which the blobs are made.</source>
        <translation>{0} 不是 OpenVINO 2021.4.2 的固件，而 blob 是为该固件生成的。</translation>
    </message>
    <message>
        <source>{0} is one of Luxonis&apos;s cameras, which only DepthAI can drive. To see every stage on it, run the script that this command writes.</source>
        <translation>{0} 是 Luxonis 的相机，只有 DepthAI 能驱动它。要查看其上的每个阶段，请运行此命令写出的脚本。</translation>
    </message>
    <message>
        <source>{0} is padded as if its result were a whole number of strides, which shifts it</source>
        <translation>{0} 按结果是步长整数倍的假设填充，导致结果偏移</translation>
    </message>
    <message>
        <source>{0} is padded so deeply that a plane of its output meets no input, which stops the compiler</source>
        <translation>{0} 的填充太深，以致输出的某个平面接触不到任何输入，会使编译器中止</translation>
    </message>
    <message>
        <source>{0} is spelt out in a way that can overflow although its input and its result fit FP16</source>
        <translation>{0} 的展开方式可能上溢，尽管其输入和结果都在 FP16 范围内</translation>
    </message>
    <message>
        <source>{0} is taken for part of an HSwish or HSigmoid, whatever its bounds</source>
        <translation>无论上下界是多少，{0} 都被当作 HSwish 或 HSigmoid 的一部分</translation>
    </message>
    <message>
        <source>{0} is the firmware of OpenVINO {1}, which reads some stages differently. {2}</source>
        <translation>{0} 是 OpenVINO {1} 的固件，它对某些阶段的解读不同。{2}</translation>
    </message>
    <message>
        <source>{0} keeps an index in FP16, which holds every whole number only up to 2048: its values reach {1}, and are up to {2} off</source>
        <translation>{0} 用 FP16 保存索引，而 FP16 只能完整表示 2048 以内的整数：其值达到 {1}，偏差最多为 {2}</translation>
    </message>
    <message>
        <source>{0} keeps values that a byte or a truth value cannot have</source>
        <translation>{0} 保留了字节或布尔值不可能具有的值</translation>
    </message>
    <message>
        <source>{0} may be the firmware of OpenVINO 2021.2, 2021.3 or 2021.4.0. Prefer that of 2021.4.2.</source>
        <translation>{0} 可能是 OpenVINO 2021.2、2021.3 或 2021.4.0 的固件。建议使用 2021.4.2 的固件。</translation>
    </message>
    <message>
        <source>{0} needs a value</source>
        <translation>{0} 需要一个值</translation>
    </message>
    <message numerus="yes">
        <source>{0} of the {1} whole numbers from {2} differ</source>
        <extracomment>{0} is the count. Singular: &quot;{0} of the {1} whole numbers from {2} differs&quot;</extracomment>
        <translation>
            <numerusform>来自 {2} 的 {1} 个整数中有 {0} 个不同</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} on the SHAVEs</source>
        <translation>SHAVE 上的 {0}</translation>
    </message>
    <message>
        <source>{0} resizes with other coordinates or another kernel than it asks for</source>
        <translation>{0} 调整尺寸时所用的坐标或核与要求的不同</translation>
    </message>
    <message>
        <source>{0} runs as the exact Gelu, and not as the approximation by tanh</source>
        <translation>{0} 按精确的 Gelu 运行，而不是按 tanh 近似</translation>
    </message>
    <message>
        <source>{0} runs as {1} hardware stages of about {2} KiB each, which take a predicted {3} ms, and each has its own start-up cost</source>
        <translation>{0} 作为 {1} 个各约 {2} KiB 的硬件阶段运行，预测耗时 {3} ms，且每个都有各自的启动开销</translation>
    </message>
    <message>
        <source>{0} runs without its clip, its own activations or the lengths of its sequences</source>
        <translation>{0} 运行时缺少其限幅、自定义激活或序列长度</translation>
    </message>
    <message>
        <source>{0} should leave its padding out of the average, but the hardware engine cannot, so the values at its border come out too small</source>
        <translation>{0} 应将填充排除在平均值之外，但硬件引擎做不到，因此边缘的值偏小</translation>
    </message>
    <message>
        <source>{0} slides over a constant that has to be widened or cut into tiles, which stops the compiler</source>
        <translation>{0} 在一个必须加宽或切成分块的常量上滑动，会使编译器中止</translation>
    </message>
    <message>
        <source>{0} spills {1} KiB from CMX to DDR, which adds a predicted {2} ms: {3}</source>
        <translation>{0} 将 {1} KiB 从 CMX 溢写到 DDR，预测增加 {2} ms：{3}</translation>
    </message>
    <message>
        <source>{0} starts as UTF-16 text, but does not go on as such</source>
        <translation>{0} 以 UTF-16 文本开头，但后面不是</translation>
    </message>
    <message>
        <source>{0} sums its integers, and divides the sum</source>
        <translation>{0} 先对整数求和，再对和做除法</translation>
    </message>
    <message>
        <source>{0} takes a number from 0 to 1, such as 0.95 or 95%, not &quot;{1}&quot;</source>
        <translation>{0} 接受 0 到 1 之间的数，如 0.95 或 95%，而不是“{1}”</translation>
    </message>
    <message>
        <source>{0} takes a positive number such as 0.03 or 3%, not &quot;{1}&quot;</source>
        <translation>{0} 接受正数，如 0.03 或 3%，而不是“{1}”</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, because the hardware engine multiplies only by constant weights</source>
        <translation>{0} 作为 GEMM 在 SHAVE 上运行，预测耗时 {1} ms，因为硬件引擎只能乘以常量权重</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, though its weights are constant</source>
        <translation>{0} 的权重虽是常量，却作为 GEMM 在 SHAVE 上运行，预测耗时 {1} ms</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms on the SHAVEs, not on the hardware engine, because {2}</source>
        <translation>{0} 在 SHAVE 而非硬件引擎上运行，预测耗时 {1} ms，因为{2}</translation>
    </message>
    <message>
        <source>{0} takes a whole number of at least {1}, not &quot;{2}&quot;</source>
        <translation>{0} 接受不小于 {1} 的整数，而不是“{2}”</translation>
    </message>
    <message>
        <source>{0} takes no value</source>
        <translation>{0} 不接受值</translation>
    </message>
    <message>
        <source>{0} takes one of {1}, not &quot;{2}&quot;</source>
        <translation>{0} 接受 {1} 之一，而不是“{2}”</translation>
    </message>
    <message>
        <source>{0} takes the form in which its stage keeps its coordinates</source>
        <translation>{0} 改用其阶段能保持坐标的形式</translation>
    </message>
    <message>
        <source>{0} tells which values are not zero</source>
        <translation>{0} 指出哪些值不为零</translation>
    </message>
    <message>
        <source>{0} works on an index in FP16, whose rounding makes whole numbers up to {1} off</source>
        <translation>{0} 用 FP16 处理索引，其舍入使整数的偏差最多达 {1}</translation>
    </message>
    <message>
        <source>{0} works on whole numbers, which stay exact as integers</source>
        <translation>{0} 处理的是整数，用整数类型可保持精确</translation>
    </message>
    <message>
        <source>{0} would replace a file that is not an earlier USB log; give the log another name</source>
        <translation>{0} 会覆盖一个并非先前 USB 日志的文件；请为日志另取名称</translation>
    </message>
    <message>
        <source>{0} would replace {1}, which this command reads; give the output another name</source>
        <translation>{0} 会覆盖此命令要读取的 {1}；请为输出另取名称</translation>
    </message>
    <message>
        <source>{0} writes straight into a concatenation, at an address that the hardware engine cannot use</source>
        <translation>{0} 直接写入拼接结果，而其地址是硬件引擎无法使用的</translation>
    </message>
    <message numerus="yes">
        <source>{0} {1} stages on the SHAVEs take a predicted {2} ms of {3} ms</source>
        <extracomment>{0} is the count. Singular: &quot;{0} {1} stage on the SHAVEs takes a predicted {2} ms of {3} ms&quot;</extracomment>
        <translation>
            <numerusform>SHAVE 上的 {0} 个 {1} 阶段预测占 {3} ms 中的 {2} ms</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}..{1}</source>
        <translation>{0}..{1}</translation>
    </message>
    <message>
        <source>{0}; the largest constants: {1}</source>
        <translation>{0}；最大的常量：{1}</translation>
    </message>
    <message>
        <source>{0}; the loss is {1} points</source>
        <translation>{0}；损失 {1} 个百分点</translation>
    </message>
    <message numerus="yes">
        <source>{1} moves {2} KiB in {0} copies and permutes, which add a predicted {3} ms; the slowest is there because {4}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} moves {2} KiB in {0} copy or permute, which adds a predicted {3} ms; it is there because {4}&quot;</extracomment>
        <translation>
            <numerusform>{1} 通过 {0} 次复制和维度重排搬运 {2} KiB，预测增加 {3} ms；最慢的一次是因为{4}</numerusform>
        </translation>
    </message>
    <message>
        <source>-o has no effect without --self-test</source>
        <translation>不加 --self-test 时 -o 不起作用</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>未写入 blob。</translation>
    </message>
    <message>
        <source>Trying {0}</source>
        <translation>正在尝试 {0}</translation>
    </message>
    <message>
        <source>it becomes infinite</source>
        <translation>变为无穷大</translation>
    </message>
    <message>
        <source>it becomes zero</source>
        <translation>变为零</translation>
    </message>
    <message>
        <source>it comes out right</source>
        <translation>结果正确</translation>
    </message>
    <message>
        <source>it counts as zeros</source>
        <translation>按零计入</translation>
    </message>
    <message>
        <source>it gives {0}, which nothing foresaw</source>
        <translation>得到 {0}，不在任何预期之中</translation>
    </message>
    <message>
        <source>it is added to the exact sum</source>
        <translation>加到精确的和上</translation>
    </message>
    <message>
        <source>it is added to the rounded sum</source>
        <translation>加到舍入后的和上</translation>
    </message>
    <message>
        <source>it is added to the truncated sum</source>
        <translation>加到截断后的和上</translation>
    </message>
    <message>
        <source>it is held in FP16</source>
        <translation>以 FP16 保存</translation>
    </message>
    <message>
        <source>it is kept</source>
        <translation>得以保留</translation>
    </message>
    <message>
        <source>it is left out</source>
        <translation>被排除在外</translation>
    </message>
    <message>
        <source>it is rounded down to 11 bits</source>
        <translation>向下舍入到 11 位</translation>
    </message>
    <message>
        <source>it is rounded to nearest</source>
        <translation>就近舍入</translation>
    </message>
    <message>
        <source>it is rounded towards zero</source>
        <translation>向零舍入</translation>
    </message>
    <message>
        <source>it is wider than FP16</source>
        <translation>位宽大于 FP16</translation>
    </message>
    <message>
        <source>it stops at 65504</source>
        <translation>停在 65504</translation>
    </message>
    <message>
        <source>it wraps around</source>
        <translation>发生回绕</translation>
    </message>
    <message>
        <source>the error of {0} is {1}</source>
        <translation>{0} 的误差为 {1}</translation>
    </message>
    <message>
        <source>these types of stage are off: {0}</source>
        <translation>以下阶段类型有偏差：{0}</translation>
    </message>
    <message numerus="yes">
        <source>{0} values of {1} are not the model&apos;s</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value of {1} is not the model&apos;s&quot;</extracomment>
        <translation>
            <numerusform>{1} 个值中有 {0} 个与模型不同</numerusform>
        </translation>
    </message>
    <message>
        <source>--labels has no effect here: the names go into an archive, or beside a .blob --for oak</source>
        <translation>--labels 在此不起作用：名称只会写入归档，或在使用 --for oak 时写在 .blob 旁边</translation>
    </message>
    <message>
        <source>--labels has no effect, since no head is known whose classes it could name</source>
        <translation>--labels 不起作用，因为没有已知的头可供它命名类别</translation>
    </message>
    <message>
        <source>A YOLO is trained on RGB from 0 to 1, so the blob swaps the camera&apos;s colours and divides them by 255.</source>
        <translation>YOLO 用 0 到 1 的 RGB 训练，因此 blob 会交换相机的颜色通道并除以 255。</translation>
    </message>
    <message>
        <source>A YOLO is trained on values from 0 to 1, so the blob divides the camera&apos;s by 255.</source>
        <translation>YOLO 用 0 到 1 的值训练，因此 blob 会将相机的值除以 255。</translation>
    </message>
    <message>
        <source>Compile for</source>
        <translation>编译目标</translation>
    </message>
    <message>
        <source>DepthAI v2&apos;s JSON was not written, since {0} holds something else.</source>
        <translation>未写入 DepthAI v2 的 JSON，因为 {0} 中是其他内容。</translation>
    </message>
    <message>
        <source>Give the blob another name.</source>
        <translation>请为 blob 另取名称。</translation>
    </message>
    <message>
        <source>If this one was not, give --mean or --scale, and --reverse-channels if it takes RGB.</source>
        <translation>如果此模型不是这样训练的，请给出 --mean 或 --scale；若它接受 RGB，再加上 --reverse-channels。</translation>
    </message>
    <message>
        <source>Run python3 {0} beside the camera. Then give compare the same FILE and options, and --captured {1}.</source>
        <translation>请在连接相机的计算机上运行 python3 {0}。然后给 compare 相同的 FILE 和选项，再加上 --captured {1}。</translation>
    </message>
    <message>
        <source>Set the camera&apos;s frames to RGB.</source>
        <translation>请将相机的帧设为 RGB。</translation>
    </message>
    <message>
        <source>Stagescope does not know this type of layer</source>
        <translation>Stagescope 不认识这种类型的层</translation>
    </message>
    <message>
        <source>Stagescope does not support its {0}, {1}</source>
        <translation>Stagescope 不支持其 {0}（{1}）</translation>
    </message>
    <message>
        <source>The archive has no head, so DepthAI gives the network&apos;s outputs as they are.</source>
        <translation>归档中没有头，因此 DepthAI 原样给出网络的输出。</translation>
    </message>
    <message>
        <source>The blob takes RGB, which only its archive says.</source>
        <translation>此 blob 接受 RGB，而这一点只记录在其归档中。</translation>
    </message>
    <message>
        <source>The device. An OAK gets U8 pictures, one stream, 6 SHAVEs, and a YOLO&apos;s head as it decodes it.</source>
        <translation>设备。OAK 使用 U8 图片、一个流、6 个 SHAVE，YOLO 的头采用它能解码的形式。</translation>
    </message>
    <message>
        <source>This is a YOLO, whose boxes the camera decodes itself, so its outputs are now {0}.</source>
        <translation>这是 YOLO，其框由相机自行解码，因此它的输出现在是 {0}。</translation>
    </message>
    <message>
        <source>To keep the network&apos;s own outputs, name them with --output.</source>
        <translation>要保留网络原有的输出，请用 --output 指定它们。</translation>
    </message>
    <message>
        <source>Two inferences fit with {0} SHAVEs at 1080p, and with {1} at 4K.</source>
        <translation>1080p 下用 {0} 个 SHAVE、4K 下用 {1} 个时，可容纳两个推理。</translation>
    </message>
    <message>
        <source>What a camera gave for the blobs that capture wrote.</source>
        <translation>相机运行 capture 写出的 blob 所得的结果。</translation>
    </message>
    <message>
        <source>With --for oak, the blob takes a camera&apos;s bytes, and a YOLO gets its head.</source>
        <translation>加上 --for oak，blob 就能接受相机的字节，YOLO 也会带上它的头。</translation>
    </message>
    <message>
        <source>With {0} and {1}, the blob {2} beside a camera at 1080p, which leaves about {3} of each. At 4K, which leaves about {4}, it {5}.</source>
        <translation>使用 {0} 和 {1} 时，与 1080p 的相机（各剩约 {3} 个）并用，blob {2}。在 4K 下（各剩约 {4} 个），它{5}。</translation>
    </message>
    <message>
        <source>Writing the tapped blobs</source>
        <translation>正在写入带探针的 blob</translation>
    </message>
    <message>
        <source>Wrote {0}, for DepthAI v2.</source>
        <translation>已写入 {0}，供 DepthAI v2 使用。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1} with {2}.</source>
        <translation>已写入 {0}：{1}，含 {2}。</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for 1 to 16 SHAVEs.</source>
        <translation>已写入 {0}：{1}，适用于 1 至 16 个 SHAVE。</translation>
    </message>
    <message>
        <source>a capture stands in for a device, so the two cannot be compared at once</source>
        <translation>采集结果用来代替设备，因此两者不能同时比较</translation>
    </message>
    <message>
        <source>a computed grid can only sample an image of up to 65504 pixels a side</source>
        <translation>计算得到的网格只能对边长不超过 65504 像素的图像采样</translation>
    </message>
    <message>
        <source>a grid of shape {0} does not fit an image of shape {1}</source>
        <translation>形状为 {0} 的网格与形状为 {1} 的图像不匹配</translation>
    </message>
    <message>
        <source>a head in its config.json lacks its parser or its metadata</source>
        <translation>其 config.json 中的某个头缺少解析器或元数据</translation>
    </message>
    <message>
        <source>a superblob has a blob for each number of SHAVEs, with as many slices and one stream, so leave out --shaves, --cmx-slices and --streams</source>
        <translation>superblob 为每种 SHAVE 数量各含一个 blob，使用同样多的切片和一个流，因此请去掉 --shaves、--cmx-slices 和 --streams</translation>
    </message>
    <message>
        <source>a superblob has blobs for 1 to 16 SHAVEs, not for {0}</source>
        <translation>superblob 含有用于 1 至 16 个 SHAVE 的 blob，没有用于 {0} 个的</translation>
    </message>
    <message>
        <source>bzip2 failed with status {0}</source>
        <translation>bzip2 失败，状态为 {0}</translation>
    </message>
    <message>
        <source>capture needs a folder to write: -o FOLDER</source>
        <translation>capture 需要一个写入的文件夹：-o FOLDER</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>放不下</translation>
    </message>
    <message>
        <source>fits with one inference at a time</source>
        <translation>在每次只做一个推理时放得下</translation>
    </message>
    <message>
        <source>fits with the usual two inferences at once</source>
        <translation>在照常同时做两个推理时放得下</translation>
    </message>
    <message numerus="yes">
        <source>for {0} SHAVEs: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;for {0} SHAVE: {1}&quot;</extracomment>
        <translation>
            <numerusform>对于 {0} 个 SHAVE：{1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not start as a superblob does</source>
        <translation>它的开头不符合 superblob 的格式</translation>
    </message>
    <message>
        <source>it has more members than the limit of {0}</source>
        <translation>其成员数超出上限 {0}</translation>
    </message>
    <message>
        <source>it has no config.json at its root, so it is not an NN Archive</source>
        <translation>其根目录下没有 config.json，因此不是 NN Archive</translation>
    </message>
    <message>
        <source>it takes tensors, but is given a sequence</source>
        <translation>它接受张量，但得到的是序列</translation>
    </message>
    <message>
        <source>its config.json cannot be read: {0}</source>
        <translation>无法读取其 config.json：{0}</translation>
    </message>
    <message>
        <source>its config.json has version {0}, and only version 1 is known</source>
        <translation>其 config.json 的版本为 {0}，但只支持版本 1</translation>
    </message>
    <message>
        <source>its config.json is nested deeper than the limit of {0}</source>
        <translation>其 config.json 的嵌套深度超出上限 {0}</translation>
    </message>
    <message>
        <source>its config.json is past the limit of 4 MiB</source>
        <translation>其 config.json 超出 4 MiB 的上限</translation>
    </message>
    <message>
        <source>its config.json names the model {0}, but it holds no such file</source>
        <translation>其 config.json 指定了模型 {0}，但其中没有这个文件</translation>
    </message>
    <message>
        <source>its input {0} is not a sequence whose items are known</source>
        <translation>其输入 {0} 不是元素已知的序列</translation>
    </message>
    <message>
        <source>its last axis should have a real and at most an imaginary part</source>
        <translation>其最后一个轴应含一个实部和至多一个虚部</translation>
    </message>
    <message>
        <source>its model {0} is not a blob, a superblob or an ONNX file; an archive for a Myriad X is called one for RVC2</source>
        <translation>其模型 {0} 不是 blob、superblob 或 ONNX 文件；用于 Myriad X 的归档称为 RVC2 归档</translation>
    </message>
    <message>
        <source>its parts have {0} of the {1} values along its axis</source>
        <translation>其轴上有 {1} 个值，而各部分合计 {0} 个</translation>
    </message>
    <message>
        <source>its patch is damaged</source>
        <translation>其补丁已损坏</translation>
    </message>
    <message>
        <source>its patch would give a blob past the limit of 1 GiB</source>
        <translation>其补丁生成的 blob 会超出 1 GiB 的上限</translation>
    </message>
    <message>
        <source>output {0} is a sequence, and a blob has only tensors</source>
        <translation>输出 {0} 是序列，而 blob 只有张量</translation>
    </message>
    <message>
        <source>position {0} is outside a sequence of length {1}</source>
        <translation>位置 {0} 超出了长度为 {1} 的序列</translation>
    </message>
    <message>
        <source>the archive&apos;s head is not a detector&apos;s as DepthAI describes it: {0}</source>
        <translation>归档中的头不是 DepthAI 所描述的检测头：{0}</translation>
    </message>
    <message>
        <source>the camera gave back other inputs than it was sent, so its taps cannot be trusted</source>
        <translation>相机返回的输入与发给它的不同，因此其探针不可信</translation>
    </message>
    <message>
        <source>the device&apos;s poolings give no indices, so {0} compares the values of each window in turn</source>
        <translation>设备的池化不给出索引，因此 {0} 依次比较每个窗口中的值</translation>
    </message>
    <message>
        <source>the labels in {0} do not fit the network: their number is {1}, and that of its classes {2}</source>
        <translation>{0} 中的标签与网络不符：标签有 {1} 个，而类别有 {2} 个</translation>
    </message>
    <message>
        <source>the names and dims of {0} outputs are past a camera&apos;s limit of 50 KiB for one message; cut the network with --output</source>
        <translation>{0} 个输出的名称和维度超出相机单条消息 50 KiB 的上限；请用 --output 截断网络</translation>
    </message>
    <message>
        <source>the stick makes the bytes of {0} from integers</source>
        <translation>计算棒由整数生成 {0} 的字节</translation>
    </message>
    <message>
        <source>the stick&apos;s integers do not hold its results</source>
        <translation>计算棒的整数容纳不下其结果</translation>
    </message>
    <message>
        <source>the stick&apos;s scatters only replace, and finding which of these {0} updates meet would take too much memory</source>
        <translation>计算棒的 Scatter 只能替换，而找出这 {0} 个更新中哪些位置重合会占用太多内存</translation>
    </message>
    <message>
        <source>the superblob is longer than its header says</source>
        <translation>superblob 比其文件头所述的长</translation>
    </message>
    <message>
        <source>the superblob is shorter than its header says, so it is cut short</source>
        <translation>superblob 比其文件头所述的短，说明已被截断</translation>
    </message>
    <message>
        <source>the tar file is damaged, or is none: {0}</source>
        <translation>tar 文件已损坏，或不是 tar 文件：{0}</translation>
    </message>
    <message numerus="yes">
        <source>there is no blob for {0} SHAVEs, so the one for {1} stands in: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;there is no blob for {0} SHAVE, so the one for {1} stands in: {2}&quot;</extracomment>
        <translation>
            <numerusform>没有用于 {0} 个 SHAVE 的 blob，因此以用于 {1} 个的代替：{2}</numerusform>
        </translation>
    </message>
    <message>
        <source>unpacked, it is past the limit of 1 GiB</source>
        <translation>解压后超出 1 GiB 的上限</translation>
    </message>
    <message numerus="yes">
        <source>{0} blobs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} blob&quot;</extracomment>
        <translation>
            <numerusform>{0} 个 blob</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} has no results yet; run its capture.py beside the camera</source>
        <translation>{0} 还没有结果；请在连接相机的计算机上运行其 capture.py</translation>
    </message>
    <message>
        <source>{0} holds something other than a capture; name a new folder</source>
        <translation>{0} 中的内容不是采集结果；请指定一个新文件夹</translation>
    </message>
    <message>
        <source>{0} is compiled already for one number of SHAVEs, so it cannot give a superblob</source>
        <translation>{0} 已针对一种 SHAVE 数量编译，因此无法生成 superblob</translation>
    </message>
    <message>
        <source>{0} is damaged: its size in bytes is {1}, not {2}; delete it, and run capture.py again</source>
        <translation>{0} 已损坏：其大小为 {1} 字节，而不是 {2}；请删除它，再次运行 capture.py</translation>
    </message>
    <message>
        <source>{0} is missing; capture.py goes on where it stopped</source>
        <translation>缺少 {0}；capture.py 会从中断处继续</translation>
    </message>
    <message>
        <source>{0} is not a folder that capture has written</source>
        <translation>{0} 不是 capture 写出的文件夹</translation>
    </message>
    <message numerus="yes">
        <source>{0} taps</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tap&quot;</extracomment>
        <translation>
            <numerusform>{0} 个探针</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} was captured from another blob or other inputs; give compare the FILE and the options that capture had</source>
        <translation>{0} 采集自另一个 blob 或其他输入；请给 compare 与 capture 相同的 FILE 和选项</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it along an axis whose size depends on the data</source>
        <translation>Stagescope 无法沿尺寸取决于数据的轴编译它</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it where a size depends on the data</source>
        <translation>尺寸取决于数据时，Stagescope 无法编译它</translation>
    </message>
    <message>
        <source>Stagescope cannot compile its batch axes where a size depends on the data</source>
        <translation>尺寸取决于数据时，Stagescope 无法编译其批轴</translation>
    </message>
    <message>
        <source>Stagescope cannot rank integers along an axis whose size depends on the data</source>
        <translation>Stagescope 无法沿尺寸取决于数据的轴对整数排序</translation>
    </message>
    <message>
        <source>Stagescope cannot reshape several axes whose sizes depend on the data</source>
        <translation>Stagescope 无法对多个尺寸取决于数据的轴改变形状</translation>
    </message>
    <message>
        <source>Stagescope cannot slice backwards where a size depends on the data</source>
        <translation>尺寸取决于数据时，Stagescope 无法反向切片</translation>
    </message>
    <message>
        <source>Stagescope does not support soft suppression, which the stick lacks</source>
        <translation>Stagescope 不支持软抑制（Soft-NMS），计算棒没有此功能</translation>
    </message>
    <message>
        <source>a size at {0} depends on the data, so it works on the largest</source>
        <translation>{0} 处的某个尺寸取决于数据，因此按最大尺寸处理</translation>
    </message>
    <message>
        <source>a size that depends on the data does not fit 32 bits</source>
        <translation>某个取决于数据的尺寸超出 32 位</translation>
    </message>
    <message>
        <source>a size that it asks for may be negative</source>
        <translation>它要求的某个尺寸可能为负</translation>
    </message>
    <message>
        <source>axes of the sizes {0} and {1} do not broadcast</source>
        <translation>尺寸为 {0} 和 {1} 的轴无法广播</translation>
    </message>
    <message>
        <source>boxes of shape {0} do not fit scores of shape {1}</source>
        <translation>形状为 {0} 的框与形状为 {1} 的得分不匹配</translation>
    </message>
    <message>
        <source>it divides a size that may be negative, or by a number that is not positive</source>
        <translation>它的被除数是可能为负的尺寸，或除数不是正数</translation>
    </message>
    <message>
        <source>it keeps no box, and the stick cannot give a tensor that has no elements</source>
        <translation>它不保留任何框，而计算棒无法给出没有元素的张量</translation>
    </message>
    <message>
        <source>its inputs differ in the size of axis {0}</source>
        <translation>其各输入在轴 {0} 上的尺寸不同</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which have no upper bound</source>
        <translation>其形状取决于输入 {0} 的值，而这些值没有上界</translation>
    </message>
    <message>
        <source>more than {0} layers follow sizes that depend on the data</source>
        <translation>跟在取决于数据的尺寸之后的层超过 {0} 个</translation>
    </message>
    <message>
        <source>only the data decides how many axes its result has</source>
        <translation>其结果有多少个轴只能由数据决定</translation>
    </message>
    <message>
        <source>only the data decides whether a bound counts from the end</source>
        <translation>某个边界是否从末尾计数只能由数据决定</translation>
    </message>
    <message>
        <source>the formula for a size that depends on the data is too long</source>
        <translation>某个取决于数据的尺寸的公式太长</translation>
    </message>
    <message>
        <source>where a size depends on the data, Stagescope pads only with a constant, and by a fixed amount at the start</source>
        <translation>尺寸取决于数据时，Stagescope 只能用常量填充，且开头的填充量必须固定</translation>
    </message>
    <message>
        <source>{0} is given the shape {1}, for which it has no room</source>
        <translation>{0} 被赋予形状 {1}，但没有足够的空间</translation>
    </message>
    <message>
        <source>{0} cannot become an input, because it follows a size that depends on the data</source>
        <translation>{0} 不能成为输入，因为它跟在取决于数据的尺寸之后</translation>
    </message>
    <message>
        <source>--choose has no effect on {0}, to which {1} does not apply; profile --all lists the choices</source>
        <translation>--choose 对 {0} 不起作用，因为 {1} 不适用于它；profile --all 可列出各项选择</translation>
    </message>
    <message>
        <source>--choose has no effect without --optimize</source>
        <translation>没有 --optimize 时 --choose 不起作用</translation>
    </message>
    <message>
        <source>--choose names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>--choose 指定了 {0}，但没有这个层；最接近的是 {1}</translation>
    </message>
    <message>
        <source>--optimize has no effect with --as-intel, which gives the bytes of Intel&apos;s compiler</source>
        <translation>--optimize 与 --as-intel 同用时不起作用，后者给出的是 Intel 的编译器的字节</translation>
    </message>
    <message>
        <source>1 if the convolution before a sum computes that too, and otherwise 0.</source>
        <translation>若求和之前的卷积同时完成该求和则为 1，否则为 0。</translation>
    </message>
    <message>
        <source>Applies activations and sums to each of the engine&apos;s tiles, so that they run while it makes the next.</source>
        <translation>对引擎的每个分块分别应用激活和求和，使它们在引擎计算下一个分块时运行。</translation>
    </message>
    <message>
        <source>Checks that the optimised stages have only those forms of descriptors, strides and injection that Intel&apos;s compiler emits too.</source>
        <translation>检查优化后的阶段是否只使用 Intel 的编译器也会生成的描述符、步幅和注入形式。</translation>
    </message>
    <message>
        <source>Chooses by predicted time the order of the stages, the tensors that stay in CMX, and the stages that run beside the hardware engine.</source>
        <translation>按预测耗时选择阶段的顺序、留在 CMX 中的张量，以及与硬件引擎并行运行的阶段。</translation>
    </message>
    <message>
        <source>Copies bands of rows side by side for convolutions with so few channels that most lanes would be idle.</source>
        <translation>对于通道太少、多数通路会闲置的卷积，将行条带复制后并排放置。</translation>
    </message>
    <message>
        <source>Depart from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>为提高速度而偏离 Intel 的做法。这类 blob 尚未在真实设备上运行过。</translation>
    </message>
    <message>
        <source>Does equal poolings, reshapes and transpositions of one tensor once.</source>
        <translation>对同一张量的相同池化、重塑和转置只做一次。</translation>
    </message>
    <message>
        <source>Drop the imitation of int8</source>
        <translation>去掉对 int8 的模仿</translation>
    </message>
    <message>
        <source>Each gets its own.</source>
        <translation>让每个输出各有一个。</translation>
    </message>
    <message>
        <source>Fills the gaps in dilated kernels with zeros, so that the hardware engine can run them.</source>
        <translation>用零填满空洞卷积核的空隙，使硬件引擎能够运行它们。</translation>
    </message>
    <message>
        <source>Gives each convolution the mode and the tiles with the lowest predicted time.</source>
        <translation>为每个卷积选用预测耗时最短的模式和分块。</translation>
    </message>
    <message>
        <source>Gives each pooling the tiles with the lowest predicted time.</source>
        <translation>为每个池化选用预测耗时最短的分块。</translation>
    </message>
    <message>
        <source>Gives the output channels that would leave a last descriptor half empty a mode of their own.</source>
        <translation>为会使最后一个描述符半空的输出通道单独指定模式。</translation>
    </message>
    <message>
        <source>Groups the channels of each depthwise convolution so that they fill the engine&apos;s lanes.</source>
        <translation>将每个逐通道卷积的通道分组，使其占满引擎的通路。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler cannot follow a size that depends on the data through it</source>
        <translation>Intel 的编译器无法穿过它跟踪取决于数据的尺寸</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler takes a Loop only if it has no state and no condition, and one turn for each item of a tensor whose first size depends on the data</source>
        <translation>只有当 Loop 没有状态和条件，且对某个首维尺寸取决于数据的张量逐项各迭代一次时，Intel 的编译器才接受它</translation>
    </message>
    <message>
        <source>Joins the small groups of a convolution, such as those of a depth multiplier.</source>
        <translation>合并卷积中的小分组，例如深度乘数产生的分组。</translation>
    </message>
    <message>
        <source>Leave out the rounding with which a network imitates int8.</source>
        <translation>省去网络用来模仿 int8 的舍入。</translation>
    </message>
    <message>
        <source>Leaves out the rounding that imitates integers, and keeps the limits.</source>
        <translation>省去模仿整数的舍入，并保留上下限。</translation>
    </message>
    <message>
        <source>Lets a GEMM do the transposition of its second matrix, or of its result.</source>
        <translation>让 GEMM 自行完成其第二个矩阵或其结果的转置。</translation>
    </message>
    <message>
        <source>Lets a convolution add another one, or a residual shortcut, to its result.</source>
        <translation>让卷积把另一个卷积或残差连接加到自己的结果上。</translation>
    </message>
    <message>
        <source>Lets a convolution compute the negated channels of a concatenated ReLU too.</source>
        <translation>让卷积一并计算拼接式 ReLU 中取负的通道。</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s first tile run while the last tile of the layer before goes to DDR.</source>
        <translation>让一层的第一个分块在前一层的最后一个分块写往 DDR 时运行。</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s tiles read those of the layer before, which then need not be joined.</source>
        <translation>让一层的分块直接读取前一层的分块，后者因而无需拼合。</translation>
    </message>
    <message>
        <source>Lets convolutions with few channels see bands of rows as more channels, where they lie.</source>
        <translation>让通道较少的卷积就地将行条带视为更多的通道。</translation>
    </message>
    <message>
        <source>Lets layers write into a buffer with a border of zeros, instead of a Pad stage.</source>
        <translation>让层写入带有零边框的缓冲区，以代替 Pad 阶段。</translation>
    </message>
    <message>
        <source>Lets the hardware engine do most of a large global average that steers a gate.</source>
        <translation>让硬件引擎完成用于控制门控的大型全局平均的大部分计算。</translation>
    </message>
    <message>
        <source>Makes a layer norm an MVN and a Normalize, in place of seven stages.</source>
        <translation>将层归一化变为一个 MVN 和一个 Normalize，以代替七个阶段。</translation>
    </message>
    <message>
        <source>Makes one convolution of narrow ones that read the same tensor.</source>
        <translation>将读取同一张量的多个窄卷积合为一个。</translation>
    </message>
    <message>
        <source>Makes one convolution of two that have no activation between them.</source>
        <translation>将中间没有激活的两个卷积合为一个。</translation>
    </message>
    <message>
        <source>Makes one stage of a PReLU or leaky ReLU that is spelt out.</source>
        <translation>将展开的 PReLU 或 Leaky ReLU 合为一个阶段。</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the stage before it, whatever strides its result will have.</source>
        <translation>将 ReLU 或 Clamp 合并到它前面的阶段中，无论其结果的步幅如何。</translation>
    </message>
    <message>
        <source>Merges a convolution&apos;s ReLU or Clamp into the last of its partial sums.</source>
        <translation>将卷积的 ReLU 或 Clamp 合并到其最后一个部分和中。</translation>
    </message>
    <message>
        <source>Merges runs of reshapes and transpositions, across element-wise stages too, and drops those that cancel out.</source>
        <translation>合并连续的重塑和转置（也可跨越逐元素阶段），并去掉相互抵消的那些。</translation>
    </message>
    <message>
        <source>Moves an average before the 1x1 convolution that it follows.</source>
        <translation>将跟在 1x1 卷积之后的平均移到该卷积之前。</translation>
    </message>
    <message>
        <source>Moves constant factors and terms into the weights before or after them, or into each other.</source>
        <translation>将常量因子和常量项并入其前后的权重，或将它们相互合并。</translation>
    </message>
    <message>
        <source>NonZero takes any type, and does not need {0}</source>
        <translation>NonZero 接受任何类型，不需要 {0}</translation>
    </message>
    <message>
        <source>Optimise for speed</source>
        <translation>优化速度</translation>
    </message>
    <message>
        <source>Puts a concatenation inside a longer one that begins with the same tensors.</source>
        <translation>将一个拼接放入以相同张量开头的更长的拼接中。</translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation>正在读取 {0}</translation>
    </message>
    <message>
        <source>Runs chains of layers band by band, so that the tensors between them stay in CMX.</source>
        <translation>逐条带运行层链，使层间的张量留在 CMX 中。</translation>
    </message>
    <message>
        <source>Stagescope deforms convolutions only over two axes</source>
        <translation>Stagescope 只支持两个轴上的可变形卷积</translation>
    </message>
    <message>
        <source>Stagescope finds only unique single values, among at most {0}</source>
        <translation>Stagescope 只能对单个值去重，且最多 {0} 个</translation>
    </message>
    <message>
        <source>Stagescope takes determinants only up to {0} x {0}</source>
        <translation>Stagescope 只能计算不超过 {0} x {0} 的行列式</translation>
    </message>
    <message>
        <source>Takes the rows of a dilated convolution apart, so that the engine skips the zero rows of its kernel.</source>
        <translation>拆开空洞卷积的各行，使引擎跳过其卷积核中的全零行。</translation>
    </message>
    <message>
        <source>The bands of rows of the chain that starts at this layer; 1 keeps the layer whole, and 0 joins it to the chain of the layer before.</source>
        <translation>从此层开始的链的行条带数；1 表示不拆分此层，0 表示将其并入前一层的链。</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution sees as channels; 1 leaves it as it is.</source>
        <translation>卷积视为通道的行条带数；1 表示保持原样。</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution with a taller kernel takes as channels; 1 leaves it as it is.</source>
        <translation>卷积核较高的卷积用作通道的行条带数；1 表示保持原样。</translation>
    </message>
    <message>
        <source>The channels of a depthwise convolution that the engine takes at once.</source>
        <translation>逐通道卷积中引擎一次处理的通道数。</translation>
    </message>
    <message>
        <source>The engine&apos;s mode, from 0 to 4: it takes 2^N input channels at a time.</source>
        <translation>引擎的模式，从 0 到 4：一次处理 2^N 个输入通道。</translation>
    </message>
    <message>
        <source>The layers work on their largest sizes, and mask what was not found.</source>
        <translation>各层按其最大尺寸计算，并屏蔽未找到的部分。</translation>
    </message>
    <message>
        <source>The mode of the last tile over the input channels. If it is lower than the others&apos;, those are full.</source>
        <translation>沿输入通道的最后一个分块的模式。若低于其他分块的模式，则其他分块是满的。</translation>
    </message>
    <message>
        <source>The most parts in which an activation or a sum runs beside the engine; 1 keeps it whole, and with more it takes all the tiles that there are.</source>
        <translation>激活或求和与引擎并行运行时最多分成的份数；1 表示不拆分，大于 1 时会使用现有的全部分块。</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the height.</source>
        <translation>池化沿高度的分块数。</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the width.</source>
        <translation>池化沿宽度的分块数。</translation>
    </message>
    <message>
        <source>The number of groups in which a grouped convolution runs.</source>
        <translation>分组卷积运行时的组数。</translation>
    </message>
    <message>
        <source>The number of tiles over the height.</source>
        <translation>沿高度的分块数。</translation>
    </message>
    <message>
        <source>The number of tiles over the input channels.</source>
        <translation>沿输入通道的分块数。</translation>
    </message>
    <message>
        <source>The number of tiles over the output channels.</source>
        <translation>沿输出通道的分块数。</translation>
    </message>
    <message>
        <source>The number of tiles over the width.</source>
        <translation>沿宽度的分块数。</translation>
    </message>
    <message>
        <source>The output channels that are made apart, in a mode of their own; 0 for none.</source>
        <translation>以单独的模式另行计算的输出通道数；0 表示没有。</translation>
    </message>
    <message>
        <source>They are computed from what the sum has above 1.</source>
        <translation>根据和超出 1 的部分来计算它们。</translation>
    </message>
    <message>
        <source>Turns a fully connected stage with several rows into one 1x1 convolution.</source>
        <translation>将有多行的全连接阶段变为一个 1x1 卷积。</translation>
    </message>
    <message>
        <source>What --optimize takes for one layer, instead of searching; repeatable.</source>
        <translation>--optimize 对某一层直接采用而不再搜索的值；可重复。</translation>
    </message>
    <message>
        <source>Whether a dilated convolution runs on the hardware engine: 0 or 1.</source>
        <translation>空洞卷积是否在硬件引擎上运行：0 或 1。</translation>
    </message>
    <message>
        <source>Whether each tile&apos;s input is first copied, to be read from CMX: 0 or 1.</source>
        <translation>是否先复制每个分块的输入，以便从 CMX 读取：0 或 1。</translation>
    </message>
    <message>
        <source>Widens tensors to the engine&apos;s blocks of channels where that needs no copy.</source>
        <translation>在无需复制时，将张量加宽以对齐引擎的通道块。</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>正在写出 blob</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form LAYER:KNOB=N</source>
        <translation>“{0}”不符合 LAYER:KNOB=N 的形式</translation>
    </message>
    <message>
        <source>a blob cannot leave a loop, so {0} is written out for every turn that it may take</source>
        <translation>blob 无法跳出循环，因此将 {0} 按其可能进行的每次迭代展开</translation>
    </message>
    <message>
        <source>a convolution from {0} to {1} channels of {2}x{3} pixels has no such tiles that fit the engine</source>
        <translation>{2}x{3} 像素、从 {0} 个通道到 {1} 个通道的卷积没有放得进引擎的这种分块</translation>
    </message>
    <message>
        <source>a descriptor has more output channels than its mode makes</source>
        <translation>某个描述符的输出通道多于其模式所能生成的数量</translation>
    </message>
    <message>
        <source>a group has from 1 to {0} channels</source>
        <translation>一组有 1 到 {0} 个通道</translation>
    </message>
    <message>
        <source>a pooling to {0}x{1} pixels has no such tiles that fit the engine</source>
        <translation>输出为 {0}x{1} 像素的池化没有放得进引擎的这种分块</translation>
    </message>
    <message>
        <source>a predicted {0} FPS, against {1} without --optimize; no such blob has met a real device, so try it with compare --on usb</source>
        <translation>预测为 {0} FPS，不用 --optimize 时为 {1}；这类 blob 尚未在真实设备上运行过，请用 compare --on usb 试一试</translation>
    </message>
    <message>
        <source>a size of its state depends on the data, and it may take more than {0} turns</source>
        <translation>其状态的某个尺寸取决于数据，且它可能迭代超过 {0} 次</translation>
    </message>
    <message>
        <source>a size of {0} depends on the data, so it gets room for the largest, and its true shape is computed beside it</source>
        <translation>{0} 的某个尺寸取决于数据，因此按最大尺寸为其留出空间，并另行计算其实际形状</translation>
    </message>
    <message>
        <source>a size that depends on the data cannot be followed through {0}</source>
        <translation>无法穿过 {0} 跟踪取决于数据的尺寸</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while it holds the shape of other data</source>
        <translation>数据 {0} 存放着其他数据的形状，不能移除</translation>
    </message>
    <message>
        <source>each part of {0} lies in one of its tiles, and is read from there</source>
        <translation>{0} 的每一部分都位于它的某个分块中，并直接从那里读取</translation>
    </message>
    <message>
        <source>in groups of {0} its channels take a predicted {1} µs, and in Intel&apos;s groups and tiles {2} µs</source>
        <translation>其通道按每组 {0} 个分组时预测耗时 {1} µs，按 Intel 的分组和分块则为 {2} µs</translation>
    </message>
    <message>
        <source>in {0}x{1} tiles it takes a predicted {2} µs instead of {3} µs</source>
        <translation>分成 {0}x{1} 个分块时，它预测耗时 {2} µs，而不是 {3} µs</translation>
    </message>
    <message>
        <source>it cannot run in bands of rows</source>
        <translation>它不能按行条带运行</translation>
    </message>
    <message>
        <source>it cannot run on so many of the engine&apos;s tiles</source>
        <translation>它不能在这么多引擎分块上运行</translation>
    </message>
    <message>
        <source>it does not divide the layer&apos;s {0} groups</source>
        <translation>它不能整除该层的组数 {0}</translation>
    </message>
    <message>
        <source>it has no stack of so many bands that fits the hardware engine</source>
        <translation>这么多条带堆叠后放不进硬件引擎</translation>
    </message>
    <message>
        <source>it has the largest size that the blob&apos;s stages can give it</source>
        <translation>它取 blob 的各阶段所能给它的最大尺寸</translation>
    </message>
    <message>
        <source>it must be 0 or 1</source>
        <translation>它必须是 0 或 1</translation>
    </message>
    <message>
        <source>it saves more time in CMX than any other tensor would in its place</source>
        <translation>它放在 CMX 中比其他可占用该空间的数据节省更多时间</translation>
    </message>
    <message>
        <source>it takes no turn, and so its result has no elements</source>
        <translation>它一次也不迭代，因此其结果没有元素</translation>
    </message>
    <message>
        <source>its channels do not come in whole blocks</source>
        <translation>其通道不能组成完整的块</translation>
    </message>
    <message>
        <source>its condition depends on the data, so both branches must fit the inputs&apos; shapes: {0}</source>
        <translation>其条件取决于数据，因此两个分支都必须适合输入的形状：{0}</translation>
    </message>
    <message>
        <source>its dims lie in memory that a stage writes</source>
        <translation>其维度位于由某个阶段写入的内存中</translation>
    </message>
    <message>
        <source>its input is not a square matrix</source>
        <translation>其输入不是方阵</translation>
    </message>
    <message>
        <source>its kernel is larger than {0}, or its stride than {1}</source>
        <translation>其卷积核大于 {0}，或其步长大于 {1}</translation>
    </message>
    <message>
        <source>its kernel meets only one row in {0}, so those rows are convolved by themselves, without the zeros between them</source>
        <translation>其卷积核每 {0} 行只用到一行，因此单独对这些行做卷积，省去其间的零</translation>
    </message>
    <message>
        <source>its size depends on the data, so it can be simulated only from the pass initial on</source>
        <translation>其尺寸取决于数据，因此只能从 Pass initial 起进行模拟</translation>
    </message>
    <message>
        <source>its turns give parts of different sizes</source>
        <translation>其各次迭代给出的部分大小不同</translation>
    </message>
    <message>
        <source>its {0} output channels have no such parts that fit the engine</source>
        <translation>其 {0} 个输出通道没有放得进引擎的这种分法</translation>
    </message>
    <message>
        <source>mode {0}, with {1}x{2} tiles of the plane, {3} of the input channels and {4} of the output channels</source>
        <translation>模式 {0}，平面分 {1}x{2} 块，输入通道分 {3} 块，输出通道分 {4} 块</translation>
    </message>
    <message>
        <source>no constant bounds the number of its turns</source>
        <translation>没有常量限定其迭代次数</translation>
    </message>
    <message>
        <source>no layer is left between {0} and {1}</source>
        <translation>{0} 和 {1} 之间已没有层</translation>
    </message>
    <message>
        <source>no stage writes the shape of {0}</source>
        <translation>没有阶段写入 {0} 的形状</translation>
    </message>
    <message>
        <source>no tiles of it fit the hardware engine</source>
        <translation>它的任何分块都放不进硬件引擎</translation>
    </message>
    <message>
        <source>none of Intel&apos;s blobs has the form &quot;{0}&quot;</source>
        <translation>Intel 的 blob 都没有“{0}”这种形式</translation>
    </message>
    <message>
        <source>nothing lies between {0} and {1}, so one convolution does both</source>
        <translation>{0} 和 {1} 之间没有任何运算，因此由一个卷积完成两者</translation>
    </message>
    <message>
        <source>one 1x1 convolution takes all {1} rows of {0}, and loads the weights once</source>
        <translation>由一个 1x1 卷积处理 {0} 的全部 {1} 行，权重只加载一次</translation>
    </message>
    <message>
        <source>one stage applies the factors and terms of {0} and {1}</source>
        <translation>由一个阶段应用 {0} 和 {1} 的因子和项</translation>
    </message>
    <message>
        <source>one stage applies the limits of {0} and {1}</source>
        <translation>由一个阶段应用 {0} 和 {1} 的上下限</translation>
    </message>
    <message>
        <source>one transposition leads from {0} to {1}</source>
        <translation>一次转置即可从 {0} 得到 {1}</translation>
    </message>
    <message>
        <source>over output channels into {0}</source>
        <translation>沿输出通道分成 {0} 份</translation>
    </message>
    <message>
        <source>so many bands do not fit the hardware engine</source>
        <translation>这么多条带放不进硬件引擎</translation>
    </message>
    <message>
        <source>some stages are part of a cycle, so they have no order</source>
        <translation>有些阶段构成了环，因此无法排序</translation>
    </message>
    <message>
        <source>stage {0} cannot pass the shape of {1} on to {2}</source>
        <translation>阶段 {0} 无法将 {1} 的形状传给 {2}</translation>
    </message>
    <message>
        <source>stage {0} cannot take {1} in place of {2}, whose true shape is another</source>
        <translation>阶段 {0} 不能用 {1} 代替 {2}，后者的实际形状不同</translation>
    </message>
    <message>
        <source>stage {0} of layer {1} leaves what Intel&apos;s compiler emits: {2}</source>
        <translation>层 {1} 的阶段 {0} 超出了 Intel 的编译器会生成的范围：{2}</translation>
    </message>
    <message>
        <source>stage {0} reads {1} before its shape is written</source>
        <translation>阶段 {0} 在 {1} 的形状写入之前就读取它</translation>
    </message>
    <message>
        <source>stage {0} would need {1} KiB of CMX for its tensors, where there is room for {2} KiB</source>
        <translation>阶段 {0} 的张量需要 {1} KiB 的 CMX，而空间只有 {2} KiB</translation>
    </message>
    <message>
        <source>such a group does not fit the hardware engine</source>
        <translation>这样的分组放不进硬件引擎</translation>
    </message>
    <message>
        <source>that does not divide its height of {0}</source>
        <translation>该值不能整除其高度 {0}</translation>
    </message>
    <message>
        <source>the chosen tiles would not fit</source>
        <translation>所选的分块会放不下</translation>
    </message>
    <message>
        <source>the convolutions before {0} apply {1} at no cost</source>
        <translation>{0} 之前的卷积可无开销地应用 {1}</translation>
    </message>
    <message numerus="yes">
        <source>the device computes in FP16 alone, so {0} SHAVE stages imitate the int8 of this quantised network, which takes a predicted {1} ms of {2} ms</source>
        <extracomment>{0} is the count. Singular: &quot;the device computes in FP16 alone, so {0} SHAVE stage imitates the int8 of this quantised network, which takes a predicted {1} ms of {2} ms&quot;</extracomment>
        <translation>
            <numerusform>设备只用 FP16 计算，因此由 {0} 个 SHAVE 阶段模仿此量化网络的 int8，预测占 {2} ms 中的 {1} ms</numerusform>
        </translation>
    </message>
    <message>
        <source>the device reads the sizes in {0} innermost first</source>
        <translation>设备从最内层开始读取 {0} 中的尺寸</translation>
    </message>
    <message>
        <source>the engine&apos;s modes are 0 to {0}</source>
        <translation>引擎的模式为 0 到 {0}</translation>
    </message>
    <message>
        <source>the factors of {0} pass through {1} into the weights after it</source>
        <translation>{0} 的因子穿过 {1} 并入其后的权重</translation>
    </message>
    <message>
        <source>the first tile of {0} needs only the upper rows of {1}, and so can run while the last ones are written</source>
        <translation>{0} 的第一个分块只需要 {1} 靠上的行，因此可以在写入最后几行时运行</translation>
    </message>
    <message>
        <source>the groups of {0} are too small for the hardware engine, so {1} of them become one, whose other weights are zero</source>
        <translation>{0} 的分组对硬件引擎来说太小，因此每 {1} 组合为一组，其余权重为零</translation>
    </message>
    <message>
        <source>the hardware engine averages squares of {1}x{1} first, which leaves {0} less to do</source>
        <translation>硬件引擎先对 {1}x{1} 的方块求平均，从而减少 {0} 的工作量</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, where {0} has no place</source>
        <translation>硬件引擎写入 CMX，而 {0} 在那里没有位置</translation>
    </message>
    <message>
        <source>the largest values of {0} are the logarithm of a sum near 1, which FP16 rounds</source>
        <translation>{0} 的最大值是一个接近 1 的和的对数，而 FP16 会对该和进行舍入</translation>
    </message>
    <message>
        <source>the layer before it was given no bands to join</source>
        <translation>没有为它的前一层指定可并入的条带</translation>
    </message>
    <message>
        <source>the layer {0} cannot have {1}={2}: {3}</source>
        <translation>层 {0} 不能使用 {1}={2}：{3}</translation>
    </message>
    <message>
        <source>the layers from {0} to {1} run in {2} bands of rows, which stay in CMX: they take a predicted {3} µs instead of {4} µs</source>
        <translation>从 {0} 到 {1} 的层分 {2} 个行条带运行，条带留在 CMX 中：预测耗时 {3} µs，而不是 {4} µs</translation>
    </message>
    <message>
        <source>the length of a sequence depends on the data</source>
        <translation>某个序列的长度取决于数据</translation>
    </message>
    <message>
        <source>its chain can have at most {0} bands</source>
        <translation>其所在的链最多可分 {0} 个条带</translation>
    </message>
    <message>
        <source>the network compiles only with --optimize, so there is no plain blob to compare it with</source>
        <translation>该网络只有使用 --optimize 才能编译，因此没有可供比较的未优化 blob</translation>
    </message>
    <message>
        <source>the network would not fit the device&apos;s memory</source>
        <translation>网络会放不进设备的内存</translation>
    </message>
    <message>
        <source>the number of its turns depends on the data, and no constant of at most {0} bounds it</source>
        <translation>其迭代次数取决于数据，且没有不超过 {0} 的常量加以限定</translation>
    </message>
    <message>
        <source>the output {0} gets no second one with its true shape, because another output has the same</source>
        <translation>输出 {0} 得不到存放其实际形状的第二个输出，因为另一个输出的形状与它相同</translation>
    </message>
    <message>
        <source>the predicted throughput would fall from {0} to {1} FPS</source>
        <translation>预测吞吐量会从 {0} FPS 降到 {1} FPS</translation>
    </message>
    <message>
        <source>the shape of its result depends on the data in more than its first axis</source>
        <translation>其结果的形状不止在第一个轴上取决于数据</translation>
    </message>
    <message>
        <source>the shape of {0} follows from those of its inputs</source>
        <translation>{0} 的形状由其输入的形状得出</translation>
    </message>
    <message>
        <source>the shape of {0} is computed already</source>
        <translation>{0} 的形状已经算出</translation>
    </message>
    <message>
        <source>the sizes of {0} are fixed, although it follows some that are not</source>
        <translation>{0} 的尺寸是固定的，尽管它之前的某些尺寸并不固定</translation>
    </message>
    <message>
        <source>the stages before {0} apply its factors and terms at no cost</source>
        <translation>{0} 之前的阶段可无开销地应用其因子和项</translation>
    </message>
    <message>
        <source>the sum of the powers in {0} is taken so that FP16 keeps its logarithm</source>
        <translation>{0} 中幂的和以能让 FP16 保留其对数的方式求出</translation>
    </message>
    <message>
        <source>the value must be 0 or 1</source>
        <translation>该值必须是 0 或 1</translation>
    </message>
    <message>
        <source>the weights after {0} apply its factors and terms at no cost</source>
        <translation>{0} 之后的权重可无开销地应用其因子和项</translation>
    </message>
    <message>
        <source>the weights of {0} are computed, so it becomes a product of matrices</source>
        <translation>{0} 的权重是计算得出的，因此它变为矩阵乘积</translation>
    </message>
    <message>
        <source>these optimisations are left out: {0}. With them, {1}</source>
        <translation>已略去这些优化：{0}。若使用它们，{1}</translation>
    </message>
    <message>
        <source>these tiles were chosen for their predicted time</source>
        <translation>这些分块是按其预测耗时选出的</translation>
    </message>
    <message>
        <source>with a mode of their own for its last {0} output channels, the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>为最后 {0} 个输出通道单独指定模式后，该层预测耗时 {1} µs，而不是 {2} µs</translation>
    </message>
    <message>
        <source>with its matrices exchanged, {0} gives the transposed product that is wanted</source>
        <translation>交换两个矩阵后，{0} 即可给出所需的转置乘积</translation>
    </message>
    <message>
        <source>with zeros in the gaps of its kernel the engine can run it, in a predicted {0} µs, where the SHAVEs take {1} µs</source>
        <translation>在其权重之间插入零后引擎即可运行它，预测耗时 {0} µs，而 SHAVE 需要 {1} µs</translation>
    </message>
    <message>
        <source>with {0} bands of rows seen as channels, the engine ends fewer pixels: the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>将 {0} 个行条带视为通道后，引擎要收尾的像素更少：该层预测耗时 {1} µs，而不是 {2} µs</translation>
    </message>
    <message>
        <source>with {0} bands of rows stacked as channels, the engine ends fewer pixels: with the copies the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>将 {0} 个行条带堆叠为通道后，引擎要收尾的像素更少：连同复制，该层预测耗时 {1} µs，而不是 {2} µs</translation>
    </message>
    <message>
        <source>without the rounding, {0} only limits its values to the range from {1} to {2}</source>
        <translation>省去舍入后，{0} 只是将其值限制在 {1} 到 {2} 之间</translation>
    </message>
    <message>
        <source>{0} and its neighbours take one turn for each item that was found</source>
        <translation>{0} 及其相邻的层对找到的每一项各迭代一次</translation>
    </message>
    <message>
        <source>{0} and the stages before it only give the negative values of {1} another slope</source>
        <translation>{0} 及其之前的阶段只是改变 {1} 中负值的斜率</translation>
    </message>
    <message>
        <source>{0} and {1} read the same tensor, and the hardware engine has room for the channels of both</source>
        <translation>{0} 和 {1} 读取同一个张量，且硬件引擎容得下两者的通道</translation>
    </message>
    <message>
        <source>{0} averages the input of {1}, which then has fewer pixels to work on</source>
        <translation>{0} 对 {1} 的输入求平均，后者要处理的像素因而更少</translation>
    </message>
    <message>
        <source>{0} begins with all of {1}, which can lie inside it and needs no copies</source>
        <translation>{0} 以整个 {1} 开头，后者可以位于其中而无需复制</translation>
    </message>
    <message>
        <source>{0} centres its values and divides them by their length, which needs no correction</source>
        <translation>{0} 将其值中心化后除以它们的模长，这无需纠正</translation>
    </message>
    <message>
        <source>{0} computes the channels of {1} too, and writes all of {2}</source>
        <translation>{0} 一并计算 {1} 的通道，并写入整个 {2}</translation>
    </message>
    <message>
        <source>{0} computes the same as {1}</source>
        <translation>{0} 的计算与 {1} 相同</translation>
    </message>
    <message>
        <source>{0} does the same before the transposition, which then meets the next one</source>
        <translation>{0} 改在转置之前做同样的运算，该转置于是与下一个转置相邻</translation>
    </message>
    <message>
        <source>{0} does the work of {1} too</source>
        <translation>{0} 一并完成 {1} 的工作</translation>
    </message>
    <message>
        <source>{0} gets wrong sizes, or its elements wrong places, where a size depends on the data</source>
        <translation>在尺寸取决于数据之处，{0} 的尺寸或其元素的位置会出错</translation>
    </message>
    <message>
        <source>{0} gives only the rows that it finds, as it would from opset 5 on</source>
        <translation>{0} 只给出找到的行，与 opset 5 起的行为相同</translation>
    </message>
    <message>
        <source>{0} has the same values as {1}</source>
        <translation>{0} 的值与 {1} 相同</translation>
    </message>
    <message>
        <source>{0} has the true shape of {1}</source>
        <translation>{0} 具有 {1} 的实际形状</translation>
    </message>
    <message>
        <source>{0} has the weights of {1} too, and so gives the sum {2}</source>
        <translation>{0} 还带有 {1} 的权重，因而给出和 {2}</translation>
    </message>
    <message>
        <source>{0} is not the number of a category</source>
        <translation>{0} 不是类别编号</translation>
    </message>
    <message>
        <source>{0} is taken apart into its fixed and its open sizes</source>
        <translation>{0} 被拆分为固定尺寸和未定尺寸</translation>
    </message>
    <message>
        <source>{0} is widened before it is cut, which takes no copy</source>
        <translation>{0} 在切分之前加宽，这无需复制</translation>
    </message>
    <message>
        <source>{0} is written before its shape</source>
        <translation>{0} 先于其形状被写入</translation>
    </message>
    <message>
        <source>{0} is written inside a border of zeros, so that no stage has to pad it</source>
        <translation>{0} 被写入零边框之内，因此无需任何阶段对其填充</translation>
    </message>
    <message>
        <source>{0} measures and rounds its input only to imitate integers</source>
        <translation>{0} 测量并舍入其输入只是为了模仿整数</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so each class gets a scale of its own</source>
        <translation>{0} 按类别将框错开，而这在 FP16 中会损失精度，因此每个类别各用一个缩放比例</translation>
    </message>
    <message>
        <source>{0} multiplies its inputs itself, and does not need {1}</source>
        <translation>{0} 自行对其输入做乘法，不需要 {1}</translation>
    </message>
    <message>
        <source>{0} rounds only to imitate integers, so its limits are all that is kept</source>
        <translation>{0} 的舍入只是为了模仿整数，因此只保留其上下限</translation>
    </message>
    <message>
        <source>{0} runs on each of {1} tiles while the engine makes the next, and so adds a predicted {2} µs instead of {3} µs</source>
        <translation>{0} 在引擎计算下一个分块时逐一处理 {1} 个分块，因此预测增加 {2} µs，而不是 {3} µs</translation>
    </message>
    <message>
        <source>{0} should hold the shape of {1}, but is not one S32 number for each of its dimensions</source>
        <translation>{0} 应存放 {1} 的形状，但并非每个维度对应一个 S32 数</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage&quot;</extracomment>
        <translation>
            <numerusform>{0} 个阶段</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} takes one of the numbers that {1} joined</source>
        <translation>{0} 取的是 {1} 所拼接的数之一</translation>
    </message>
    <message>
        <source>{0} takes one turn for each item that was found</source>
        <translation>{0} 对找到的每一项各迭代一次</translation>
    </message>
    <message>
        <source>{0} takes {1} with weights of one, and so gives the sum {2}</source>
        <translation>{0} 以值为 1 的权重接收 {1}，因而给出和 {2}</translation>
    </message>
    <message numerus="yes">
        <source>{0} tiles</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tile&quot;</extracomment>
        <translation>
            <numerusform>{0} 个分块</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} transposes its second matrix itself</source>
        <translation>{0} 自行转置其第二个矩阵</translation>
    </message>
    <message>
        <source>{0} writes straight into the first channels of {1}</source>
        <translation>{0} 直接写入 {1} 的前几个通道</translation>
    </message>
    <message>
        <source>{0}, and the last input channels in mode {1}</source>
        <translation>{0}，最后的输入通道用模式 {1}</translation>
    </message>
    <message>
        <source>{0}, from a copy of the input</source>
        <translation>{0}，读取输入的副本</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs, against {3} µs for Intel&apos;s choice, {2}</source>
        <translation>{0}，预测耗时 {1} µs；Intel 的选择（{2}）耗时 {3} µs</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs; Intel&apos;s compiler finds no tiles, and the SHAVEs take {2} µs</source>
        <translation>{0}，预测耗时 {1} µs；Intel 的编译器找不到分块，而 SHAVE 需要 {2} µs</translation>
    </message>
    <message>
        <source>{1} has the elements of {0} in their order</source>
        <translation>{1} 按原顺序包含 {0} 的元素</translation>
    </message>
    <message numerus="yes">
        <source>≈{1} saved in {0} layers</source>
        <extracomment>{0} is the count. Singular: &quot;≈{1} saved in {0} layer&quot;</extracomment>
        <translation>
            <numerusform>在 {0} 个层中节省 ≈{1}</numerusform>
        </translation>
    </message>
    <message>
        <source>Activates the earlier channels of a growing concatenation while the engine makes the newest.</source>
        <translation>在引擎计算最新通道的同时，对不断增长的拼接中较早的通道应用激活。</translation>
    </message>
    <message>
        <source>FP16 would lower the overlap that {0} allows, so it is rounded up</source>
        <translation>FP16 会降低 {0} 所允许的重叠度，因此将其向上舍入</translation>
    </message>
    <message>
        <source>Folds the rows of padded convolutions with few channels, and computes the rows at the seams again.</source>
        <translation>折叠通道较少且带填充的卷积的行，并重新计算接缝处的行。</translation>
    </message>
    <message>
        <source>Lets a concatenation take a tensor whole, instead of copies of all its parts.</source>
        <translation>让拼接直接取用整个张量，而不是其各部分的副本。</translation>
    </message>
    <message>
        <source>Scale and round it in the network, or leave out -op U8.</source>
        <translation>请在网络中对其缩放并舍入，或去掉 -op U8。</translation>
    </message>
    <message>
        <source>its first {0} channels are ready while the engine makes the others, so that it adds a predicted {1} µs instead of {2} µs</source>
        <translation>引擎计算其余通道时，其前 {0} 个通道已经就绪，因此预测增加 {1} µs，而不是 {2} µs</translation>
    </message>
    <message>
        <source>the output {0} is to be U8, but its values are not whole numbers from 0 to 255</source>
        <translation>输出 {0} 被指定为 U8，但其值不是 0 到 255 的整数</translation>
    </message>
    <message>
        <source>{0} joins the parts of {1} as they were, and so reads the whole of it</source>
        <translation>{0} 将 {1} 的各部分按原样拼接，因此直接取用其整体</translation>
    </message>
    <message>
        <source>--drop-quantization keeps the limits and leaves out the rounding, so the results change a little. Or export the network as it was before quantisation.</source>
        <translation>--drop-quantization 保留上下限并省去舍入，因此结果会略有变化。也可以导出量化之前的网络。</translation>
    </message>
    <message>
        <source>Compare it on an input of your own.</source>
        <translation>请用您自己的输入进行比较。</translation>
    </message>
    <message numerus="yes">
        <source>DDR is fullest at stage {2}, where {0} tensors take {1} KiB; the largest: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;DDR is fullest at stage {2}, where {0} tensor takes {1} KiB: {3}&quot;</extracomment>
        <translation>
            <numerusform>DDR 在阶段 {2} 占用最多，此时 {0} 个张量占 {1} KiB；最大的为：{3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the network smaller values, and have its first layers make up for that.</source>
        <translation>请给网络输入较小的值，并在其最初几层中加以补偿。</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>正在为图布局</translation>
    </message>
    <message>
        <source>Leave out the rounding to integers</source>
        <translation>省去取整</translation>
    </message>
    <message>
        <source>Packing the archive</source>
        <translation>正在打包归档</translation>
    </message>
    <message>
        <source>Writing {0}</source>
        <translation>正在写入 {0}</translation>
    </message>
    <message>
        <source>Wrote {0} with its weights, and its inputs as {1}.</source>
        <translation>已写入 {0} 及其权重，其输入已写入 {1}。</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, {0}</source>
        <translation>与 Intel 的编译器一样，{0}</translation>
    </message>
    <message>
        <source>it fits the hardware engine as it is</source>
        <translation>它无需改动即可放入硬件引擎</translation>
    </message>
    <message>
        <source>its padding or its tiles leave an odd size, which the hardware engine cannot pool with an even window</source>
        <translation>其填充或分块得到奇数尺寸，硬件引擎无法用偶数窗口对其池化</translation>
    </message>
    <message>
        <source>nothing was compared, since the reference gives no finite value</source>
        <translation>参考没有给出有限值，因此未作任何比较</translation>
    </message>
    <message>
        <source>the attributes are too long</source>
        <translation>属性过长</translation>
    </message>
    <message>
        <source>the blob could not be checked, because the network gives NaN on every made-up input</source>
        <translation>网络对每个合成输入都给出 NaN，因此无法检查 blob</translation>
    </message>
    <message>
        <source>the input {0} chooses its branch, and a blob runs both, but {1} does not fit the inputs&apos; shapes. Give {0} its value in the file, as an initializer of that name, or export the network for one value. The misfit: {2}</source>
        <translation>输入 {0} 决定其分支，而 blob 会运行两个分支，但 {1} 与输入的形状不符。请在文件中以同名 initializer 给出 {0} 的值，或针对一个值导出网络。不符之处：{2}</translation>
    </message>
    <message>
        <source>the input {0} itself reaches {1}, past FP16&apos;s limit of 65504</source>
        <translation>输入 {0} 本身达到 {1}，超过了 FP16 的上限 65504</translation>
    </message>
    <message>
        <source>the layers that end in {0} are taken for one that computes something else</source>
        <translation>以 {0} 结尾的若干层被当成了一个计算其他内容的层</translation>
    </message>
    <message>
        <source>the products before {0} could leave FP16&apos;s range, so they carry exponents of their own</source>
        <translation>{0} 之前的乘积可能超出 FP16 的范围，因此它们各自带有指数</translation>
    </message>
    <message>
        <source>the sums of {0} would overflow, so its operands are scaled first</source>
        <translation>{0} 的求和会上溢，因此先缩放其操作数</translation>
    </message>
    <message>
        <source>{0} is padded or cut to an odd size, on which an even window does not work on the hardware engine</source>
        <translation>{0} 被填充或切分为奇数尺寸，偶数窗口在硬件引擎上对此无法工作</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so {1} subtracts the classes on their own</source>
        <translation>{0} 按类别将框移开，而 FP16 会使其模糊，因此 {1} 单独对类别相减</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::AnswerPicture</name>
    <message>
        <source>What each source makes of the picture</source>
        <translation>各来源对图片的识别结果</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还有 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Beside</name>
    <message>
        <source>Comparing the two compilations</source>
        <translation>正在比较两次编译</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BesidePanel</name>
    <message>
        <source>Summary of the difference</source>
        <translation>差异摘要</translation>
    </message>
    <message>
        <source>Stages that differ</source>
        <translation>不同的阶段</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>其他选项…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>另一个文件…</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Put a second compilation beside this one, to see where the two part:</source>
        <translation>在旁边放上第二次编译，查看两者在何处出现分歧：</translation>
    </message>
    <message>
        <source>The same model with other options…</source>
        <translation>同一模型，使用其他选项…</translation>
    </message>
    <message>
        <source>Another version of the model, or a blob…</source>
        <translation>模型的另一个版本，或 blob…</translation>
    </message>
    <message>
        <source>A folder of Intel&apos;s dumps…</source>
        <translation>Intel 转储的文件夹…</translation>
    </message>
    <message>
        <source>This compilation as it is now, while I change it</source>
        <translation>保留当前的编译结果，以便在更改时对比</translation>
    </message>
    <message>
        <source>Show where they part</source>
        <translation>显示分歧之处</translation>
    </message>
    <message>
        <source>The summary follows once both have run all their passes.</source>
        <translation>两方都运行完全部 Pass 后将显示摘要。</translation>
    </message>
    <message>
        <source>Stages that differ after %1: %L2 of %L3</source>
        <translation>%1 之后不同的阶段：%L2 / %L3</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Breadcrumb</name>
    <message>
        <source>Way to the selection</source>
        <translation>所选项的路径</translation>
    </message>
    <message>
        <source>Whole network</source>
        <translation>整个网络</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>New breakpoint</source>
        <translation>新建断点</translation>
    </message>
    <message>
        <source>Add a search, such as type:Copy</source>
        <translation>添加搜索条件，如 type:Copy</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Run to the next (F4)</source>
        <translation>运行到下一个 (F4)</translation>
    </message>
    <message>
        <source>Open a model to stop its passes where they change a layer.</source>
        <translation>打开模型，即可让 Pass 在改动某个层时停下。</translation>
    </message>
    <message>
        <source>Whether it is on</source>
        <translation>是否启用</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 发生变化</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>出现 %1</translation>
    </message>
    <message>
        <source>Add a search to stop where such a stage appears, or select a layer and press Ctrl+F9 to stop where a pass changes it.</source>
        <translation>添加搜索条件，可在出现这样的阶段时停下；或选择一个层并按 Ctrl+F9，在某个 Pass 改动它时停下。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Pass to compare with</source>
        <translation>用于比较的 Pass</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>the pass before</source>
        <translation>上一个 Pass</translation>
    </message>
    <message>
        <source>Open a model to see what each pass changes, and why.</source>
        <translation>打开模型，查看每个 Pass 改了什么以及原因。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>旧 → 新</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>The pass %1 has not run. Choose an earlier one.</source>
        <translation>Pass %1 尚未运行。请选择更早的 Pass。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Every stage and tensor</source>
        <translation>所有阶段和张量</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did. F7 and F8 go to the nearest pass that did something.</source>
        <translation>没有变化，或只有地址变了。按 F7 和 F8 可转到最近一个有改动的 Pass。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1，另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Listing the changes…</source>
        <translation>正在列出变更…</translation>
    </message>
    <message>
        <source>The changes were not listed. Step to another pass and back to list them.</source>
        <translation>未列出变更。请转到另一个 Pass 再返回，即可列出。</translation>
    </message>
    <message>
        <source>Listing the changes</source>
        <translation>正在列出变更</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Chart</name>
    <message>
        <source>The wheel zooms; with Ctrl, vertically. A double click shows everything.</source>
        <translation>滚轮缩放；按住 Ctrl 则纵向缩放。双击可显示全部。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChoicesDialog</name>
    <message>
        <source>Choices for %1</source>
        <translation>%1 的选择</translation>
    </message>
    <message>
        <source>A checked value is taken as it is. The others are searched for.</source>
        <translation>勾选的值将直接采用，其余的通过搜索确定。</translation>
    </message>
    <message>
        <source>No optimisation has set these for the layer, and they may not apply to it.</source>
        <translation>没有优化为此层设置过这些项，它们可能不适用于此层。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CompareFilesButton</name>
    <message>
        <source>With</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Compare with tensors from another framework or from a camera, and name the classes.</source>
        <translation>与来自其他框架或相机的张量比较，并为类别命名。</translation>
    </message>
    <message>
        <source>Tensors (*.npz);;All files (*)</source>
        <translation>张量 (*.npz);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Expected tensors, as the reference…</source>
        <translation>预期张量，作为参考…</translation>
    </message>
    <message>
        <source>Outputs observed on a device…</source>
        <translation>设备上的实测输出…</translation>
    </message>
    <message>
        <source>Labels of the classes…</source>
        <translation>类别标签…</translation>
    </message>
    <message>
        <source>Text (*.txt *.names *.labels);;All files (*)</source>
        <translation>文本 (*.txt *.names *.labels);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Ground truth in a COCO file…</source>
        <translation>COCO 文件中的真值…</translation>
    </message>
    <message>
        <source>COCO annotations (*.json);;All files (*)</source>
        <translation>COCO 标注 (*.json);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ComparePanel</name>
    <message>
        <source>Finite values from %1 to %2</source>
        <translation>有限值范围为 %1 到 %2</translation>
    </message>
    <message>
        <source>Its inputs are wrong already.</source>
        <translation>其输入已经有误。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Accumulate in FP16</source>
        <translation>以 FP16 累加</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Tolerance </source>
        <translation>容差 </translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>在计算棒上比较</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Press Compare to see how far each stage&apos;s FP16 output is from the FP32 reference.</source>
        <translation>点击“比较”，查看每个阶段的 FP16 输出与 FP32 参考相差多少。</translation>
    </message>
    <message>
        <source>✖ Differs: %1 in %2</source>
        <translation>✖ 不一致：%2 中出现%1</translation>
    </message>
    <message>
        <source>Pass to blame</source>
        <translation>责任 Pass</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Outputs against the reference</source>
        <translation>输出与参考的对比</translation>
    </message>
    <message>
        <source>simulator %1</source>
        <translation>模拟器 %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The largest magnitude. FP16 ends at 65504.</source>
        <translation>最大绝对值。FP16 的上限是 65504。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1
Source layer: %2</source>
        <translation>%1
源层：%2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Simulator
error</source>
        <translation>模拟器
误差</translation>
    </message>
    <message>
        <source>The relative L2 error of the simulator against the reference.</source>
        <translation>模拟器相对于参考的相对 L2 误差。</translation>
    </message>
    <message>
        <source>Own
error</source>
        <translation>自身
误差</translation>
    </message>
    <message>
        <source>The simulator&apos;s error when this stage alone is given the reference&apos;s inputs.</source>
        <translation>仅向此阶段提供参考的输入时，模拟器的误差。</translation>
    </message>
    <message>
        <source>Reference
peak</source>
        <translation>参考
峰值</translation>
    </message>
    <message>
        <source>Simulator
peak</source>
        <translation>模拟器
峰值</translation>
    </message>
    <message>
        <source>%1
peak</source>
        <translation>%1
峰值</translation>
    </message>
    <message>
        <source>%1
error</source>
        <translation>%1
误差</translation>
    </message>
    <message>
        <source>The relative L2 error against the simulator.</source>
        <translation>相对于模拟器的相对 L2 误差。</translation>
    </message>
    <message>
        <source>%1
time</source>
        <translation>%1
耗时</translation>
    </message>
    <message>
        <source>Worst input</source>
        <translation>最差输入</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>What the comparison shows</source>
        <translation>比较的显示内容</translation>
    </message>
    <message>
        <source>Show the remedy</source>
        <translation>显示解决办法</translation>
    </message>
    <message>
        <source>The simulator also rounds every partial sum on the SHAVEs.</source>
        <translation>模拟器还会对 SHAVE 上的每个部分和进行舍入。</translation>
    </message>
    <message>
        <source>This is stale: the input or the settings have changed.</source>
        <translation>此结果已过时：输入或设置已更改。</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>之前为 %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Comparer</name>
    <message>
        <source>The network does not compile, so there is nothing to compare. %1</source>
        <translation>网络无法编译，因此没有可比较的内容。%1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>上溢</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>下溢</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>compiler fault</source>
        <translation>编译器缺陷</translation>
    </message>
    <message>
        <source>device fault</source>
        <translation>设备故障</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比较已取消。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DevicePanel</name>
    <message>
        <source>Sticks</source>
        <translation>计算棒</translation>
    </message>
    <message>
        <source>State of the stick</source>
        <translation>计算棒的状态</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>在计算棒上比较</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Firmware…</source>
        <translation>固件…</translation>
    </message>
    <message>
        <source>An installed OpenVINO&apos;s, if there is one</source>
        <translation>已安装的 OpenVINO 的固件（如有）</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>计算棒</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Looking for sticks</source>
        <translation>正在查找计算棒</translation>
    </message>
    <message>
        <source>Booting the stick</source>
        <translation>正在启动计算棒</translation>
    </message>
    <message>
        <source>Resetting the stick</source>
        <translation>正在复位计算棒</translation>
    </message>
    <message>
        <source>Choose Intel&apos;s firmware</source>
        <translation>选择 Intel 的固件</translation>
    </message>
    <message>
        <source>Firmware, or a wheel with it (*.mvcmd *.whl);;All files (*)</source>
        <translation>固件或包含固件的 wheel (*.mvcmd *.whl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2 and press Look again, or try the virtual one: stagescope-virtual-stick -- stagescope</source>
        <translation>未找到计算棒。请插入 Neural Compute Stick 2 并点击“重新查找”，或试用虚拟计算棒：stagescope-virtual-stick -- stagescope</translation>
    </message>
    <message>
        <source>Copy this command</source>
        <translation>复制此命令</translation>
    </message>
    <message>
        <source>The stick is free. Compare on it, or test the connection, to see how it boots.</source>
        <translation>计算棒空闲。在其上比较或测试连接，即可看到启动过程。</translation>
    </message>
    <message>
        <source>Reported by the %1 %2</source>
        <translation>由%1 %2 报告</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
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
        <translation>未报告</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>It is too hot, and runs more slowly.</source>
        <translation>温度过高，运行速度已降低。</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ 就绪</translation>
    </message>
    <message>
        <source>✓ connected</source>
        <translation>✓ 已连接</translation>
    </message>
    <message>
        <source>▲ in use</source>
        <translation>▲ 使用中</translation>
    </message>
    <message>
        <source>▲ left booted</source>
        <translation>▲ 仍在启动状态</translation>
    </message>
    <message>
        <source>✖ no permission</source>
        <translation>✖ 无权限</translation>
    </message>
    <message>
        <source>✖ unreachable</source>
        <translation>✖ 无法访问</translation>
    </message>
    <message>
        <source>● camera</source>
        <translation>● 相机</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Diagnosis</name>
    <message>
        <source>Looking for findings</source>
        <translation>正在诊断</translation>
    </message>
    <message>
        <source>Trying remedies</source>
        <translation>正在尝试解决办法</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DiffChoice</name>
    <message>
        <source>There is no pass %1 to show the difference from.</source>
        <translation>没有可用于显示差异的 Pass %1。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Document</name>
    <message>
        <source>Notes that were not saved last time are back. Ctrl+S saves them.</source>
        <translation>上次未保存的笔记已恢复。按 Ctrl+S 保存。</translation>
    </message>
    <message>
        <source>%1 has been changed by something else since it was opened. Replace it?</source>
        <translation>%1 在打开之后已被其他程序更改。要替换它吗？</translation>
    </message>
    <message>
        <source>Stagescope project (*.%1)</source>
        <translation>Stagescope 项目 (*.%1)</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>正在保存项目</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Save your notes on %1 in a project?</source>
        <translation>要将关于 %1 的笔记保存到项目中吗？</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Export the graph…</source>
        <translation>导出图…</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export the table in view…</source>
        <translation>导出当前表格…</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>逗号分隔值 (*.csv)</translation>
    </message>
    <message>
        <source>Save the blob…</source>
        <translation>保存 blob…</translation>
    </message>
    <message>
        <source>Myriad blob (*.blob)</source>
        <translation>Myriad blob (*.blob)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>正在写出 blob</translation>
    </message>
    <message>
        <source>Open a folder of dumps…</source>
        <translation>打开转储文件夹…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save the project as…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Open a model or a project</source>
        <translation>打开模型或项目</translation>
    </message>
    <message>
        <source>Open a folder of dumps</source>
        <translation>打开转储文件夹</translation>
    </message>
    <message>
        <source>Open the blob&apos;s IR…</source>
        <translation>打开 blob 的 IR…</translation>
    </message>
    <message>
        <source>Open the network that the blob was compiled from</source>
        <translation>打开编译出此 blob 的网络</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>A small case that shows it is in %1.</source>
        <translation>能重现它的小用例位于 %1。</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>未写入 blob。</translation>
    </message>
    <message>
        <source>The comparison found that this blob differs from the reference.</source>
        <translation>比较发现此 blob 与参考不一致。</translation>
    </message>
    <message>
        <source>There is no comparison to report on.</source>
        <translation>没有可供报告的比较。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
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
        <translation>查找模型</translation>
    </message>
    <message>
        <source>The project&apos;s model is no longer at %1. Where is it now?</source>
        <translation>项目的模型已不在 %1。它现在在哪里？</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Checking the digest</source>
        <translation>正在校验摘要</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>仍然打开</translation>
    </message>
    <message>
        <source>The project has no digest to check it against.</source>
        <translation>项目中没有可供校验的摘要。</translation>
    </message>
    <message>
        <source>✓ The digest agrees: this is the same model.</source>
        <translation>✓ 摘要一致：这是同一个模型。</translation>
    </message>
    <message>
        <source>▲ The network is the same, but its weights differ or are missing.</source>
        <translation>▲ 网络相同，但权重不同或缺失。</translation>
    </message>
    <message>
        <source>✖ The digest differs: this is another model, or another version of it.</source>
        <translation>✖ 摘要不同：这是另一个模型，或它的另一个版本。</translation>
    </message>
    <message>
        <source>Choose it, and its digest is checked against the project&apos;s.</source>
        <translation>选择后，其摘要将与项目中的摘要核对。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FindingsPanel</name>
    <message>
        <source>✖ error</source>
        <translation>✖ 错误</translation>
    </message>
    <message>
        <source>▲ warning</source>
        <translation>▲ 警告</translation>
    </message>
    <message>
        <source>● note</source>
        <translation>● 提示</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Open a model to see what keeps it from compiling, and what makes it wrong or slow.</source>
        <translation>打开模型，查看是什么导致它无法编译、算错或运行缓慢。</translation>
    </message>
    <message>
        <source>Findings need all passes. Press F5 to run them.</source>
        <translation>诊断需要运行全部 Pass。请按 F5 运行。</translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation>正在诊断…</translation>
    </message>
    <message>
        <source>Nothing to report. Press F6 to check the numbers too.</source>
        <translation>没有发现问题。按 F6 可再检查数值。</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>没有需要报告的内容。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>What it adds to one inference. With ≈ it is predicted.</source>
        <translation>它给一次推理增加的耗时。带 ≈ 的是预测值。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainPredictor</name>
    <message>
        <source>Compiling the plain blob</source>
        <translation>正在编译未优化的 blob</translation>
    </message>
    <message>
        <source>Timing both blobs</source>
        <translation>正在测量两个 blob 的耗时</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainsPanel</name>
    <message>
        <source>Optimise</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Both graphs</source>
        <translation>两个图</translation>
    </message>
    <message>
        <source>Time on a stick</source>
        <translation>在计算棒上计时</translation>
    </message>
    <message>
        <source>Time by cause</source>
        <translation>按原因列出的耗时</translation>
    </message>
    <message>
        <source>Gains by layer</source>
        <translation>按层列出的收益</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Show the plain graph beside the optimised one.</source>
        <translation>将未优化的图与优化后的图并排显示。</translation>
    </message>
    <message>
        <source>Run both blobs on a stick, and show the times that it measures.</source>
        <translation>在计算棒上运行两个 blob，并显示实测的耗时。</translation>
    </message>
    <message>
        <source>Open a network to see what optimising it would gain.</source>
        <translation>打开一个网络，即可查看优化它能带来的收益。</translation>
    </message>
    <message>
        <source>Optimising departs from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>优化会为提高速度而偏离 Intel 的做法。这类 blob 尚未在真实设备上运行过。</translation>
    </message>
    <message>
        <source>Predicting the gains…</source>
        <translation>正在预测收益…</translation>
    </message>
    <message>
        <source>Gains need all passes. Press F5 to run them.</source>
        <translation>需要运行所有 Pass 才能得到收益。请按 F5 运行。</translation>
    </message>
    <message>
        <source>Only a network that has compiled has gains.</source>
        <translation>只有编译成功的网络才有收益。</translation>
    </message>
    <message>
        <source>The prediction was cancelled. Ctrl+R starts it again.</source>
        <translation>预测已取消。按 Ctrl+R 可重新开始。</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>预测 FPS</translation>
    </message>
    <message>
        <source>predicted time</source>
        <translation>预测耗时</translation>
    </message>
    <message>
        <source>Of one inference that has the device to itself.</source>
        <translation>指独占设备的一次推理。</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>搬运的字节</translation>
    </message>
    <message>
        <source>By the Copy, Pad and Permute stages of one inference.</source>
        <translation>由一次推理中的 Copy、Pad 和 Permute 阶段搬运。</translation>
    </message>
    <message>
        <source>measured: %1</source>
        <translation>实测：%1</translation>
    </message>
    <message>
        <source>The virtual stick&apos;s times are those of a simulation on this computer, and say nothing about a device.</source>
        <translation>虚拟计算棒的耗时来自本机上的模拟，不能反映设备的情况。</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Milliseconds, as the pass predicts them for itself. Passes affect each other, so the sum is not the whole gain.</source>
        <translation>该 Pass 对自身预测的毫秒数。各 Pass 相互影响，因此其总和并不等于整体收益。</translation>
    </message>
    <message>
        <source>Whether the pass is on</source>
        <translation>该 Pass 是否开启</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPane</name>
    <message>
        <source>Laying out the graph</source>
        <translation>正在为图布局</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPanel</name>
    <message>
        <source>Open a model with Ctrl+O, or drop one here.</source>
        <translation>按 Ctrl+O 打开模型，或将模型拖放到此处。</translation>
    </message>
    <message>
        <source>stages: %L1</source>
        <translation>阶段数：%L1</translation>
    </message>
    <message>
        <source>Graphviz could not lay this out in time, so it is drawn in plain rows.</source>
        <translation>Graphviz 未能及时完成布局，因此改为按行简单排列。</translation>
    </message>
    <message>
        <source>stages added: %L1</source>
        <translation>新增阶段：%L1</translation>
    </message>
    <message>
        <source>stages removed: %L1</source>
        <translation>移除阶段：%L1</translation>
    </message>
    <message>
        <source>stages changed: %L1</source>
        <translation>更改阶段：%L1</translation>
    </message>
    <message>
        <source>tensors changed: %L1</source>
        <translation>更改张量：%L1</translation>
    </message>
    <message>
        <source>Graph of the second compilation</source>
        <translation>第二次编译的图</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>第一方：%1</translation>
    </message>
    <message>
        <source>Second, after %1: %2</source>
        <translation>第二方，%1 之后：%2</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>第二方：%1</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did.</source>
        <translation>没有变化，或只有地址变了。</translation>
    </message>
    <message>
        <source>F2 goes to the next change.</source>
        <translation>按 F2 转到下一处变更。</translation>
    </message>
    <message>
        <source>This is the graph before %1.</source>
        <translation>这是 %1 之前的图。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>The arrow keys select a neighbour, and Enter opens or closes a layer.</source>
        <translation>方向键选择相邻节点，Enter 键展开或折叠层。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpBrowser</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::InspectorPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>还有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Select a stage or a tensor in the graph to see it here.</source>
        <translation>在图中选择阶段或张量，即可在此查看。</translation>
    </message>
    <message>
        <source>Select a stage or an edge to inspect it.</source>
        <translation>选择阶段或边以查看详情。</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX 切片</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>DDR scratch</source>
        <translation>DDR 暂存区</translation>
    </message>
    <message>
        <source>Source layer · %1</source>
        <translation>源层 · %1</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>源层</translation>
    </message>
    <message>
        <source>It has no stage after this pass.</source>
        <translation>在此 Pass 之后它没有对应的阶段。</translation>
    </message>
    <message>
        <source>In the model file</source>
        <translation>在模型文件中</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>not allocated yet (%1)</source>
        <translation>尚未分配（%1）</translation>
    </message>
    <message>
        <source>Runs beside</source>
        <translation>并行于</translation>
    </message>
    <message>
        <source>Tensor · %1</source>
        <translation>张量 · %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Layout in memory</source>
        <translation>内存布局</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>%1, not allocated yet</source>
        <translation>%1，尚未分配</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>View of</source>
        <translation>视图来源</translation>
    </message>
    <message>
        <source>Its views</source>
        <translation>其视图</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>消费者</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>创建者</translation>
    </message>
    <message>
        <source>Simulator against reference</source>
        <translation>模拟器与参考的对比</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>自身误差</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>%1× to 65504</source>
        <translation>距 65504 还有 %1×</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Subnormal</source>
        <translation>非规格化数</translation>
    </message>
    <message>
        <source>Lost to zero</source>
        <translation>变为零</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>On the %1</source>
        <translation>在%1上</translation>
    </message>
    <message>
        <source>%1 against the simulator</source>
        <translation>相对于模拟器 %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>正在写出 blob</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>您的笔记</translation>
    </message>
    <message>
        <source>switch on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Hardware for %1</source>
        <translation>%1 的硬件</translation>
    </message>
    <message>
        <source>Switch hardware off for this layer</source>
        <translation>为此层关闭硬件</translation>
    </message>
    <message>
        <source>Switch hardware on again for this layer</source>
        <translation>为此层重新开启硬件</translation>
    </message>
    <message>
        <source>Blob version</source>
        <translation>blob 版本</translation>
    </message>
    <message>
        <source>Dims, order and strides</source>
        <translation>维度、顺序和步幅</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>scratch %1</source>
        <translation>暂存区 %1</translation>
    </message>
    <message>
        <source>A block. Enter opens it.</source>
        <translation>这是一个块。按 Enter 展开。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测耗时</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>全名</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>内存中</translation>
    </message>
    <message>
        <source>Shape at run time</source>
        <translation>运行时形状</translation>
    </message>
    <message>
        <source>Its sizes depend on the input. The device reads them from %1.</source>
        <translation>其尺寸取决于输入。设备从 %1 读取这些尺寸。</translation>
    </message>
    <message>
        <source>They are listed there in the order of the network&apos;s axes.</source>
        <translation>它们在其中按网络各轴的顺序排列。</translation>
    </message>
    <message>
        <source>They are listed there in the order of memory, the innermost first.</source>
        <translation>它们在其中按内存顺序排列，最内层在前。</translation>
    </message>
    <message>
        <source>It holds the sizes of these tensors, whose stages wait for it:</source>
        <translation>它存放以下张量的尺寸，这些张量的阶段会等待它：</translation>
    </message>
    <message>
        <source>Waits for a shape from</source>
        <translation>等待的形状来自</translation>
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
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Stagescope next starts.</source>
        <translation>语言将在下次启动 Stagescope 时更改。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::LayoutPanel</name>
    <message>
        <source>Select a tensor, a stage or a layer to see how its data lies in memory.</source>
        <translation>选择张量、阶段或层，查看其数据在内存中的排布。</translation>
    </message>
    <message>
        <source>No bytes move: input and output share one buffer.</source>
        <translation>没有字节移动：输入和输出共用一个缓冲区。</translation>
    </message>
    <message>
        <source>Bytes move: %1 are written.</source>
        <translation>有字节移动：写入 %1。</translation>
    </message>
    <message>
        <source>%1 are copied as they lie: the elements have the same sequence in both orders.</source>
        <translation>按原样复制 %1：两种顺序下元素的排列相同。</translation>
    </message>
    <message>
        <source>It lies in %1, from byte %2.</source>
        <translation>它位于 %1 中，从第 %2 字节起。</translation>
    </message>
    <message>
        <source>The output lies in %1, from byte %2.</source>
        <translation>输出位于 %1 中，从第 %2 字节起。</translation>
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
        <translation>内存中的张量</translation>
    </message>
    <message>
        <source>Each row ends in %1 of padding.</source>
        <translation>每行末尾有 %1 的填充。</translation>
    </message>
    <message>
        <source>Point at an element for its byte offset.</source>
        <translation>指向某个元素可查看其字节偏移。</translation>
    </message>
    <message>
        <source>%1: byte %L2</source>
        <translation>%1：第 %L2 字节</translation>
    </message>
    <message>
        <source>%1, at %2 + %L3</source>
        <translation>%1，位于 %2 + %L3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>位于 %1 之内</translation>
    </message>
    <message>
        <source>parts: %1</source>
        <translation>部分数：%1</translation>
    </message>
    <message>
        <source>Padding: %1 after each row, %2 after each plane.</source>
        <translation>填充：每行之后 %1，每个平面之后 %2。</translation>
    </message>
    <message>
        <source>Each plane ends in %1 of padding.</source>
        <translation>每个平面末尾有 %1 的填充。</translation>
    </message>
    <message>
        <source>overlap: %1</source>
        <translation>重叠：%1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::NotesPanel</name>
    <message>
        <source>All notes</source>
        <translation>全部笔记</translation>
    </message>
    <message>
        <source>What the note is on</source>
        <translation>笔记的对象</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Write a note. Ctrl+S saves it in a project.</source>
        <translation>写一条笔记。按 Ctrl+S 可将其保存到项目中。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>层 %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Open a model to write notes on it.</source>
        <translation>打开模型即可为它写笔记。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Opener</name>
    <message>
        <source>The project&apos;s results from a stick are of another compilation or input, and are not shown.</source>
        <translation>项目中来自计算棒的结果属于另一次编译或另一个输入，因此不予显示。</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options</source>
        <translation>正在查找 blob 的选项</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>The model of the project %1 is no longer at %2.</source>
        <translation>项目 %1 的模型已不在 %2。</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>No stage, layer or tensor is called %1 after this pass.</source>
        <translation>在此 Pass 之后，没有名为 %1 的阶段、层或张量。</translation>
    </message>
    <message>
        <source>Compiling as Intel does</source>
        <translation>按 Intel 的方式编译</translation>
    </message>
    <message>
        <source>The release that saved this project compiled as Intel does, which gives another graph.</source>
        <translation>保存此项目的版本按 Intel 的方式编译，会得到不同的图。</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>按 Intel 的方式编译</translation>
    </message>
    <message>
        <source>Choose the weights…</source>
        <translation>选择权重…</translation>
    </message>
    <message>
        <source>Choose the weights</source>
        <translation>选择权重</translation>
    </message>
    <message>
        <source>Weights (*.bin *.BIN);;All files (*)</source>
        <translation>权重 (*.bin *.BIN);;所有文件 (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) cannot be decoded; the Findings panel lists them.</source>
        <translation>
            <numerusform>有 %n 个阶段无法解码；“诊断”面板列出了它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob has neither the names of its layers nor its passes, but its IR can bring them back.</source>
        <translation>blob 既不含层的名称，也不含各个 Pass，但它的 IR 可以找回这些信息。</translation>
    </message>
    <message>
        <source>Open its IR…</source>
        <translation>打开其 IR…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionChips</name>
    <message>
        <source>Search: %1</source>
        <translation>搜索：%1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionsDialog</name>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>其他选项</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Compiler options</source>
        <translation>编译器选项</translation>
    </message>
    <message>
        <source>such as MYRIAD_HW_BLACK_LIST=conv1,pool2 or -il NHWC</source>
        <translation>如 MYRIAD_HW_BLACK_LIST=conv1,pool2 或 -il NHWC</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Further options, one on each line: MYRIAD_KEY=VALUE, or a flag with its value</source>
        <translation>其他选项，每行一个：MYRIAD_KEY=VALUE，或参数及其值</translation>
    </message>
    <message>
        <source>The same on the command line</source>
        <translation>等效的命令行</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Copy the command line</source>
        <translation>复制命令行</translation>
    </message>
    <message>
        <source>One inference gets: SHAVEs %1, CMX slices %2.</source>
        <translation>一次推理可用：SHAVE %1 个，CMX 切片 %2 个。</translation>
    </message>
    <message>
        <source>What --choose says is kept, but counts only when optimising.</source>
        <translation>--choose 的内容会保留，但仅在优化时生效。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PairedFigure</name>
    <message>
        <source>Optimised</source>
        <translation>优化后</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>未优化</translation>
    </message>
    <message>
        <source>Plain: %1. Optimised: %2.</source>
        <translation>未优化：%1。优化后：%2。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Panel</name>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>性能分析</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>收益</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassErrors</name>
    <message>
        <source>Measuring the errors after this pass…</source>
        <translation>正在测量此 Pass 之后的误差…</translation>
    </message>
    <message>
        <source>No errors are known after this pass</source>
        <translation>此 Pass 之后的误差未知</translation>
    </message>
    <message>
        <source>Comparing after this pass</source>
        <translation>正在比较此 Pass 之后的结果</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassesPanel</name>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>The compiler&apos;s passes appear here once a model is open.</source>
        <translation>打开模型后，编译器的各个 Pass 将显示在此处。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Stages added</source>
        <translation>新增的阶段</translation>
    </message>
    <message>
        <source>Stages removed</source>
        <translation>移除的阶段</translation>
    </message>
    <message>
        <source>Stages changed; in brackets, tensors</source>
        <translation>更改的阶段；括号内为张量</translation>
    </message>
    <message>
        <source>Whether an optional pass is on</source>
        <translation>可选的 Pass 是否启用</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n did nothing)</source>
        <translation>
            <numerusform>%1（%n 个无改动）</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to show or hide the passes that did nothing.</source>
        <translation>点击可显示或隐藏没有改动的 Pass。</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>它已关闭。</translation>
    </message>
    <message>
        <source>Not reached.</source>
        <translation>未运行到此处。</translation>
    </message>
    <message>
        <source>Not run yet: click to run to here.</source>
        <translation>尚未运行：点击可运行到此处。</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>它没有做任何改动。</translation>
    </message>
    <message>
        <source>Stages after it: %L1. It took %2.</source>
        <translation>之后的阶段数：%L1。耗时 %2。</translation>
    </message>
    <message>
        <source>A breakpoint stops here.</source>
        <translation>有断点停在此处。</translation>
    </message>
    <message>
        <source>Stages %1: %2
Tensors %1: %3</source>
        <translation>%1的阶段：%2
%1的张量：%3</translation>
    </message>
    <message>
        <source>Switch it on, and compile again from here.</source>
        <translation>开启它，并从此处重新编译。</translation>
    </message>
    <message>
        <source>Switch it off, and compile again from here.</source>
        <translation>关闭它，并从此处重新编译。</translation>
    </message>
    <message>
        <source>What this optimisation predicts that it saves in each inference.</source>
        <translation>此优化预测自己在每次推理中节省的时间。</translation>
    </message>
    <message>
        <source>It is left out. With all optimisations, %1.</source>
        <translation>已将其略去。若使用全部优化，%1。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Predictor</name>
    <message>
        <source>Predicting the time</source>
        <translation>正在预测耗时</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ProfilePanel</name>
    <message>
        <source>Costs</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>How costs are grouped</source>
        <translation>开销的分组方式</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>按原因</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>计数器…</translation>
    </message>
    <message>
        <source>Show the times that benchmark_app -pc measured beside the predicted ones.</source>
        <translation>在预测耗时旁显示 benchmark_app -pc 实测的耗时。</translation>
    </message>
    <message>
        <source>Choose a report of OpenVINO&apos;s counters</source>
        <translation>选择 OpenVINO 计数器的报告</translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation>正在读取计数器</translation>
    </message>
    <message>
        <source>Open a model to see where its time would go.</source>
        <translation>打开模型，即可查看时间会花在何处。</translation>
    </message>
    <message>
        <source>Predicting the time…</source>
        <translation>正在预测耗时…</translation>
    </message>
    <message>
        <source>Times need all passes. Press F5 to run them.</source>
        <translation>需要运行所有 Pass 才能得到耗时。请按 F5 运行。</translation>
    </message>
    <message>
        <source>Only a network that has compiled has a time.</source>
        <translation>只有编译成功的网络才有耗时。</translation>
    </message>
    <message>
        <source>Predicted for the selected range: %1</source>
        <translation>所选范围的预测：%1</translation>
    </message>
    <message>
        <source>Predicted on the device: %1</source>
        <translation>设备上的预测：%1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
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
        <translation>其中一些阶段的开销没有实测依据。</translation>
    </message>
    <message>
        <source>Predicted milliseconds</source>
        <translation>预测的毫秒数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Chief cause</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Costliest layer</source>
        <translation>开销最大的层</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Measured, for the whole layer</source>
        <translation>整层的实测值</translation>
    </message>
    <message>
        <source>Drawing the timeline</source>
        <translation>正在绘制时间线</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ResourcePanel</name>
    <message>
        <source>Memory and SHAVEs are given out by the pass allocateResources. Press F5 to run to the end.</source>
        <translation>内存和 SHAVE 由 Pass allocateResources 分配。请按 F5 运行到最后。</translation>
    </message>
    <message>
        <source>Drawing the charts</source>
        <translation>正在绘制图表</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: conv1, type:Copy loc:DDR, /regex/</source>
        <translation>搜索：conv1, type:Copy loc:DDR, /regex/</translation>
    </message>
    <message>
        <source>Every word must match; put - before one that must not.
Keys: %1.</source>
        <translation>每个词都必须匹配；要排除的词请在前面加 -。
键：%1。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>找到 %L1 个</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Session</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ShavesPanel</name>
    <message>
        <source>SHAVE lanes</source>
        <translation>SHAVE 泳道</translation>
    </message>
    <message>
        <source>time on the %1, %2 in all</source>
        <translation>在%1上的耗时，共 %2</translation>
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
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>%2 的轴 %1</translation>
    </message>
    <message>
        <source>The device needs fixed sizes. Enter the sizes that %1 leaves open.</source>
        <translation>设备需要固定的尺寸。请输入 %1 中未定的尺寸。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StagesPanel</name>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Open a model to list its stages.</source>
        <translation>打开模型以列出其阶段。</translation>
    </message>
    <message>
        <source>The order of execution</source>
        <translation>执行顺序</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>创建者</translation>
    </message>
    <message>
        <source>No stage matches the search.</source>
        <translation>没有符合搜索条件的阶段。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StrideTable</name>
    <message>
        <source>multiple of %1</source>
        <translation>%1 的倍数</translation>
    </message>
    <message>
        <source>%L1, compact</source>
        <translation>%L1，紧凑</translation>
    </message>
    <message>
        <source>%L1, fixed</source>
        <translation>%L1，固定</translation>
    </message>
    <message>
        <source>Without gaps it would be %L1.</source>
        <translation>若无间隙则为 %L1。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>步幅</translation>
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
        <translation>维度</translation>
    </message>
    <message>
        <source>From the innermost outwards</source>
        <translation>从最内层向外</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步幅</translation>
    </message>
    <message>
        <source>In bytes; bold if it leaves gaps</source>
        <translation>单位为字节；有间隙时加粗</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>By</source>
        <translation>要求者</translation>
    </message>
    <message>
        <source>Enter or a double click selects the stage</source>
        <translation>按 Enter 或双击可选择该阶段</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SweepPanel</name>
    <message>
        <source>Hardware stages</source>
        <translation>硬件阶段</translation>
    </message>
    <message>
        <source>Spills to DDR</source>
        <translation>溢写到 DDR</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>DDR, KiB</source>
        <translation>DDR（KiB）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Extra CMX slices</source>
        <translation>额外的 CMX 切片</translation>
    </message>
    <message>
        <source>Extra CMX slices: </source>
        <translation>额外的 CMX 切片：</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Open an IR to see how it compiles with each number of SHAVEs.</source>
        <translation>打开 IR，查看它在每种 SHAVE 数量下的编译结果。</translation>
    </message>
    <message numerus="yes">
        <source>1 to %n SHAVE(s)</source>
        <translation>
            <numerusform>1 到 %n 个 SHAVE</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message numerus="yes">
        <source>%n SHAVE(s)</source>
        <translation>
            <numerusform>%n 个 SHAVE</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s)</source>
        <translation>
            <numerusform>%n 个切片</numerusform>
        </translation>
    </message>
    <message>
        <source>Compile with these</source>
        <translation>用这些设置编译</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVE</translation>
    </message>
    <message>
        <source>SHAVEs: </source>
        <translation>SHAVE：</translation>
    </message>
    <message>
        <source>Predicted FPS</source>
        <translation>预测 FPS</translation>
    </message>
    <message>
        <source>Press Sweep to compile the network with each number of SHAVEs, and to choose the fewest that are fastest.</source>
        <translation>按“扫描”可用每种 SHAVE 数量编译网络，并选出达到最快速度的最少数量。</translation>
    </message>
    <message>
        <source>Compiling with each number of SHAVEs…</source>
        <translation>正在以各种 SHAVE 数量编译…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TaskPage</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>正在读取图片</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPanel</name>
    <message>
        <source>Read from the stick</source>
        <translation>从计算棒读取</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Channel </source>
        <translation>通道 </translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Select a tensor, a stage or a constant&apos;s chip to see its values.</source>
        <translation>选择张量、阶段或常量标签以查看其数值。</translation>
    </message>
    <message>
        <source>Running the network…</source>
        <translation>正在运行网络…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>|%1 − %2|</source>
        <translation>|%1 − %2|</translation>
    </message>
    <message>
        <source>Running the network</source>
        <translation>正在运行网络</translation>
    </message>
    <message>
        <source> of 0–%1</source>
        <translation> / 0–%1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>数值：%1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Drawing the tensor</source>
        <translation>正在绘制张量</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPlot</name>
    <message>
        <source>%1  red: ∞</source>
        <translation>%1  红色：∞</translation>
    </message>
    <message>
        <source>Heat maps and histogram</source>
        <translation>热力图和直方图</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>subnormal</source>
        <translation>非规格化</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>%1: all magnitudes</source>
        <translation>%1：全部绝对值</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag to select a range, or with Shift to pan. The wheel zooms.</source>
        <translation>拖动可选择范围，按住 Shift 拖动可平移。滚轮用于缩放。</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>拖动可平移。滚轮用于缩放。</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::VerdictBar</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Save blob</source>
        <translation>保存 blob</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Predicted speed</source>
        <translation>预测速度</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>（自 %1 起）</translation>
    </message>
    <message>
        <source>Click to see where the time goes.</source>
        <translation>点击可查看时间花在何处。</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>已尝试：%1</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>在计算棒上比较</translation>
    </message>
    <message>
        <source>Run all passes</source>
        <translation>运行所有 Pass</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Predicted: %1, %2 the plain blob&apos;s</source>
        <translation>预测：%1，为未优化 blob 的 %2</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
</context>
</TS>
