<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>%1: the median of %n inference(s) is %2 ms on this computer&apos;s clock</source>
        <translation>
            <numerusform>%1: the median of %n inference is %2 ms on this computer&apos;s clock</numerusform>
            <numerusform>%1: the median of %n inferences is %2 ms on this computer&apos;s clock</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With --all, compare prints all %n stage(s), and every picture and note.</source>
        <translation>
            <numerusform>With --all, compare prints the %n stage, and every picture and note.</numerusform>
            <numerusform>With --all, compare prints all %n stages, and every picture and note.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Predicted throughput: %1 FPS (%2 to %3) in %n stream(s).</source>
        <translation>
            <numerusform>Predicted throughput: %1 FPS (%2 to %3) in %n stream.</numerusform>
            <numerusform>Predicted throughput: %1 FPS (%2 to %3) in %n streams.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistorySheet</name>
    <message numerus="yes">
        <source>%Ln byte(s) from offset 0x%1</source>
        <translation>
            <numerusform>%Ln byte from offset 0x%1</numerusform>
            <numerusform>%Ln bytes from offset 0x%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>    and %n more line(s)</source>
        <translation>
            <numerusform>    and %n more line</numerusform>
            <numerusform>    and %n more lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskReport</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n picture(s) on which the sources agree at least as well.</source>
        <translation>
            <numerusform>Left out: %n picture on which the sources agree at least as well.</numerusform>
            <numerusform>Left out: %n pictures on which the sources agree at least as well.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskText</name>
    <message numerus="yes">
        <source>%1; near-ties decided %n of the rest</source>
        <translation>
            <numerusform>%1; a near-tie decided %n of the rest</numerusform>
            <numerusform>%1; near-ties decided %n of the rest</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::AnswerPicture</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChangesPanel</name>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::InspectorPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Opener</name>
    <message numerus="yes">
        <source>%n stage(s) cannot be decoded; the Findings panel lists them.</source>
        <translation>
            <numerusform>%n stage cannot be decoded; the Findings panel lists them.</numerusform>
            <numerusform>%n stages cannot be decoded; the Findings panel lists them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassesPanel</name>
    <message numerus="yes">
        <source>%1 (%n did nothing)</source>
        <translation>
            <numerusform>%1 (%n did nothing)</numerusform>
            <numerusform>%1 (%n did nothing)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SweepPanel</name>
    <message numerus="yes">
        <source>1 to %n SHAVE(s)</source>
        <translation>
            <numerusform>1 to %n SHAVE</numerusform>
            <numerusform>1 to %n SHAVEs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SHAVE(s)</source>
        <translation>
            <numerusform>%n SHAVE</numerusform>
            <numerusform>%n SHAVEs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s)</source>
        <translation>
            <numerusform>%n slice</numerusform>
            <numerusform>%n slices</numerusform>
        </translation>
    </message>
</context>
</TS>
