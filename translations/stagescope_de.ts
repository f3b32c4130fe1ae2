<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>Notes of less weight: %1; --json lists them.</source>
        <translation>Weniger wichtige Hinweise: %1; --json listet sie auf.</translation>
    </message>
    <message>
        <source>The network compiles.</source>
        <translation>Das Netz lässt sich kompilieren.</translation>
    </message>
    <message>
        <source>The network does not compile.</source>
        <translation>Das Netz lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>%1 s  %2</source>
        <translation>%1 s  %2</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>no temperature</source>
        <translation>keine Temperatur</translation>
    </message>
    <message>
        <source>%1, so it slows itself down</source>
        <translation>%1, daher drosselt er sich</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of %4 MiB in use, %5</source>
        <translation>%1 (%2): %3 von %4 MiB belegt, %5</translation>
    </message>
    <message>
        <source>No stick was found. To try without one: stagescope-virtual-stick -- COMMAND</source>
        <translation>Es wurde kein Stick gefunden. Zum Ausprobieren ohne Stick: stagescope-virtual-stick -- COMMAND</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation>Nach diesem Pass anhalten.</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it must be MYRIAD.</source>
        <translation>Wie in Intels compile_tool; muss MYRIAD sein.</translation>
    </message>
    <message>
        <source>As in Intel&apos;s compile_tool; it has no effect.</source>
        <translation>Wie in Intels compile_tool; ohne Wirkung.</translation>
    </message>
    <message>
        <source>List the passes, and what each did.</source>
        <translation>Die Pässe auflisten und was jeder getan hat.</translation>
    </message>
    <message>
        <source>Print the graph after a pass.</source>
        <translation>Den Graphen nach einem Pass ausgeben.</translation>
    </message>
    <message>
        <source>The default is text.</source>
        <translation>Standard ist text.</translation>
    </message>
    <message>
        <source>List what does not compile, would be wrong, or is slow.</source>
        <translation>Auflisten, was nicht kompiliert, falsch wäre oder langsam ist.</translation>
    </message>
    <message>
        <source>Write the result as one HTML page too.</source>
        <translation>Das Ergebnis auch als eine HTML-Seite schreiben.</translation>
    </message>
    <message>
        <source>Cut some layers out, with their real inputs, as a small IR.</source>
        <translation>Einige Schichten samt ihren echten Eingaben als kleine IR ausschneiden.</translation>
    </message>
    <message>
        <source>The first layer; repeatable. --output names the last.</source>
        <translation>Die erste Schicht; wiederholbar. --output nennt die letzte.</translation>
    </message>
    <message>
        <source>The IR. Its weights (.bin) and inputs (.npz) go beside it.</source>
        <translation>Die IR. Ihre Gewichte (.bin) und Eingaben (.npz) kommen daneben.</translation>
    </message>
    <message>
        <source>Run the network, and save its outputs.</source>
        <translation>Das Netz ausführen und seine Ausgaben speichern.</translation>
    </message>
    <message>
        <source>Save every layer&apos;s output too.</source>
        <translation>Auch die Ausgabe jeder Schicht speichern.</translation>
    </message>
    <message>
        <source>Run this many inferences, for timing.</source>
        <translation>So viele Inferenzen ausführen, zur Zeitmessung.</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>Wohin die Ergebnisse kommen.</translation>
    </message>
    <message>
        <source>CMX slices beyond one for each SHAVE.</source>
        <translation>CMX-Slices zusätzlich zu einem je SHAVE.</translation>
    </message>
    <message>
        <source>List the sticks, and what is wrong with them.</source>
        <translation>Die Sticks auflisten und was mit ihnen nicht stimmt.</translation>
    </message>
    <message>
        <source>Boot a stick, and show the steps, its memory and its temperature.</source>
        <translation>Einen Stick booten und die Schritte, seinen Speicher und seine Temperatur zeigen.</translation>
    </message>
    <message>
        <source>First reset this stick, which was left booted.</source>
        <translation>Zuerst diesen Stick zurücksetzen, der gebootet zurückblieb.</translation>
    </message>
    <message>
        <source>Usage: stagescope-cli COMMAND FILE [OPTIONS]</source>
        <translation>Aufruf: stagescope-cli COMMAND FILE [OPTIONS]</translation>
    </message>
    <message>
        <source>The command.</source>
        <translation>Der Befehl.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>FILE, as Intel&apos;s compile_tool takes it.</source>
        <translation>FILE, wie Intels compile_tool es erwartet.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>data touched</source>
        <translation>Daten betroffen</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>nicht endlich</translation>
    </message>
    <message>
        <source>--rescale measures ranges on random values in 0..1, since no --input was given.</source>
        <translation>--rescale misst die Wertebereiche mit Zufallswerten in 0..1, da kein --input angegeben wurde.</translation>
    </message>
    <message>
        <source>The simulator&apos;s error at output %1: %2 before rescaling, %3 after.</source>
        <translation>Die Abweichung des Simulators an Ausgabe %1: %2 vor dem Umskalieren, %3 danach.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the median of %n inference(s) is %2 ms on this computer&apos;s clock</source>
        <translation>
            <numerusform>%1: Der Median von %n Inferenz beträgt %2 ms nach der Uhr dieses Rechners</numerusform>
            <numerusform>%1: Der Median von %n Inferenzen beträgt %2 ms nach der Uhr dieses Rechners</numerusform>
        </translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>hardware stages</source>
        <translation>Hardware-Stufen</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Auslagerungen</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>Kopien</translation>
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
        <translation>Weitere Stufen, die dort abweichen: %1; --json listet sie auf.</translation>
    </message>
    <message>
        <source>Stamp the blob with the release, 2021.4, as Luxonis does for DepthAI.</source>
        <translation>Den Blob mit der Version 2021.4 stempeln, wie Luxonis es für DepthAI tut.</translation>
    </message>
    <message>
        <source>Find the first pass and stage in which FILE and OTHER differ.</source>
        <translation>Den ersten Pass und die erste Stufe finden, in denen sich FILE und OTHER unterscheiden.</translation>
    </message>
    <message>
        <source>More OPTIONS, in quotes, for the second side only.</source>
        <translation>Weitere OPTIONS, in Anführungszeichen, nur für die zweite Seite.</translation>
    </message>
    <message>
        <source>The second side; by default FILE again.</source>
        <translation>Die zweite Seite; standardmäßig wieder FILE.</translation>
    </message>
    <message numerus="yes">
        <source>With --all, compare prints all %n stage(s), and every picture and note.</source>
        <translation>
            <numerusform>Mit --all gibt compare %n Stufe sowie jedes Bild und jeden Hinweis aus.</numerusform>
            <numerusform>Mit --all gibt compare alle %n Stufen sowie jedes Bild und jeden Hinweis aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>Es wurde kein Blob geschrieben.</translation>
    </message>
    <message>
        <source>Do not check the blob against the network before it is written.</source>
        <translation>Den Blob vor dem Schreiben nicht gegen das Netz prüfen.</translation>
    </message>
    <message>
        <source>Say whether the blob does what the FP32 network does, and if not, why.</source>
        <translation>Sagen, ob der Blob dasselbe tut wie das FP32-Netz, und wenn nicht, warum.</translation>
    </message>
    <message>
        <source>Print every stage, picture and note.</source>
        <translation>Jede Stufe, jedes Bild und jeden Hinweis ausgeben.</translation>
    </message>
    <message>
        <source>Predict FPS and latency, and say where the time goes.</source>
        <translation>FPS und Latenz vorhersagen und zeigen, wo die Zeit bleibt.</translation>
    </message>
    <message>
        <source>List every layer, not only the slowest.</source>
        <translation>Jede Schicht auflisten, nicht nur die langsamsten.</translation>
    </message>
    <message>
        <source>Show the times in this report of benchmark_app -pc beside them.</source>
        <translation>Die Zeiten aus diesem Bericht von benchmark_app -pc daneben zeigen.</translation>
    </message>
    <message>
        <source>In the JSON, add what each stage&apos;s time is made of, and the prices.</source>
        <translation>Im JSON ergänzen, woraus die Zeit jeder Stufe besteht, samt den Kostensätzen.</translation>
    </message>
    <message>
        <source>Predict FPS for each number of SHAVEs, and recommend one.</source>
        <translation>FPS für jede Anzahl von SHAVEs vorhersagen und eine empfehlen.</translation>
    </message>
    <message>
        <source>note: the release that saved this project compiled as Intel does, which gives another graph here; --as-intel brings that back.</source>
        <translation>Hinweis: Die Version, die dieses Projekt gespeichert hat, kompilierte wie Intel, was hier einen anderen Graphen ergibt; --as-intel stellt das wieder her.</translation>
    </message>
    <message numerus="yes">
        <source>Predicted throughput: %1 FPS (%2 to %3) in %n stream(s).</source>
        <translation>
            <numerusform>Vorhergesagter Durchsatz: %1 FPS (%2 bis %3) in %n Stream.</numerusform>
            <numerusform>Vorhergesagter Durchsatz: %1 FPS (%2 bis %3) in %n Streams.</numerusform>
        </translation>
    </message>
    <message>
        <source>Predicted latency: %1 ms (%2 to %3) over USB 3, of which %4 ms on the device.</source>
        <translation>Vorhergesagte Latenz: %1 ms (%2 bis %3) über USB 3, davon %4 ms auf dem Gerät.</translation>
    </message>
    <message>
        <source>Measured by OpenVINO&apos;s counters: %1 ms on the device.</source>
        <translation>Mit den Zählern von OpenVINO gemessen: %1 ms auf dem Gerät.</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms.</source>
        <translation>Gemessen (%1): %2 ms.</translation>
    </message>
    <message>
        <source>USB and the host limit the throughput, not the device.</source>
        <translation>USB und der Host begrenzen den Durchsatz, nicht das Gerät.</translation>
    </message>
    <message>
        <source>Memory on the device: %1 MiB.</source>
        <translation>Speicher auf dem Gerät: %1 MiB.</translation>
    </message>
    <message>
        <source>predicted ms</source>
        <translation>ms (Vorhersage)</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>measured ms</source>
        <translation>ms (gemessen)</translation>
    </message>
    <message>
        <source>Quicker layers: %1; --all lists them.</source>
        <translation>Schnellere Schichten: %1; --all listet sie auf.</translation>
    </message>
    <message>
        <source>* No measurement supports the price of one of its stages, which widens the range.</source>
        <translation>* Für die Kosten einer ihrer Stufen gibt es keine Messung, was die Spanne verbreitert.</translation>
    </message>
    <message>
        <source>streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>FPS (Vorhersage)</translation>
    </message>
    <message>
        <source>Recommended: %1, for a predicted %2 FPS (%3 to %4).</source>
        <translation>Empfohlen: %1, für vorhergesagte %2 FPS (%3 bis %4).</translation>
    </message>
    <message>
        <source>Run small networks on a stick, and say where it parts from the simulator.</source>
        <translation>Kleine Netze auf einem Stick ausführen und sagen, wo er vom Simulator abweicht.</translation>
    </message>
    <message>
        <source>The self-test&apos;s file; by default stagescope-self-test.json.</source>
        <translation>Die Datei des Selbsttests; standardmäßig stagescope-self-test.json.</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>stimmt überein</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>DIFFERS</source>
        <translation>WEICHT AB</translation>
    </message>
    <message>
        <source>%1; in the model %2</source>
        <translation>%1; im Modell: %2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Times in %1, on the %2:</source>
        <translation>Zeiten in %1 (%2):</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>against the model</source>
        <translation>gegenüber dem Modell</translation>
    </message>
    <message>
        <source>on the stick</source>
        <translation>auf dem Stick</translation>
    </message>
    <message>
        <source>Probes on the %1: %2 agree with the model, %3 differ, %4 failed.</source>
        <translation>Proben (%1): %2 übereinstimmend mit dem Modell, %3 abweichend, %4 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The self-test stopped early.</source>
        <translation>Der Selbsttest wurde vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Wrote %1. If it is of a real stick, please send it to us.</source>
        <translation>%1 wurde geschrieben. Wenn die Datei von einem echten Stick stammt, senden Sie sie uns bitte.</translation>
    </message>
    <message>
        <source>Write the blob, or a superblob or an NN Archive for DepthAI.</source>
        <translation>Den Blob schreiben, oder einen Superblob oder ein NN Archive für DepthAI.</translation>
    </message>
    <message>
        <source>A .blob, .superblob or .tar.xz; by default the model&apos;s name with .blob, in this folder.</source>
        <translation>Eine .blob, .superblob oder .tar.xz; standardmäßig der Name des Modells mit .blob, in diesem Ordner.</translation>
    </message>
    <message>
        <source>The names of the classes for DepthAI, one on each line.</source>
        <translation>Die Namen der Klassen für DepthAI, einer je Zeile.</translation>
    </message>
    <message>
        <source>Write tapped blobs and a script that runs them on an OAK, for compare --captured.</source>
        <translation>Blobs mit Abgriffen und ein Skript schreiben, das sie auf einer OAK ausführt, für compare --captured.</translation>
    </message>
    <message>
        <source>Where they go.</source>
        <translation>Wohin sie geschrieben werden.</translation>
    </message>
    <message>
        <source>FILE is an IR, an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project. COMMAND --help lists the options.</source>
        <translation>FILE ist eine IR, eine ONNX-Datei, ein Blob, ein Superblob, ein NN Archive, ein Ordner mit Dumps oder ein Projekt. COMMAND --help listet die Optionen auf.</translation>
    </message>
    <message>
        <source>An IR (.xml), an ONNX file, a blob, a superblob, an NN Archive, a folder of dumps or a project.</source>
        <translation>Eine IR (.xml), eine ONNX-Datei, ein Blob, ein Superblob, ein NN Archive, ein Ordner mit Dumps oder ein Projekt.</translation>
    </message>
    <message>
        <source>saves a predicted %1 ms</source>
        <translation>spart laut Vorhersage %1 ms</translation>
    </message>
    <message>
        <source>Without --optimize: a predicted %1 FPS, so this is %2 times as fast.</source>
        <translation>Ohne --optimize: laut Vorhersage %1 FPS; dies ist also %2-mal so schnell.</translation>
    </message>
    <message>
        <source>Copy, Pad and Permute move %1 MiB instead of %2.</source>
        <translation>Copy, Pad und Permute bewegen %1 MiB statt %2.</translation>
    </message>
    <message>
        <source>Measured on the %1: %2 ms with --optimize, and %3 ms without.</source>
        <translation>Gemessen (%1): %2 ms mit --optimize und %3 ms ohne.</translation>
    </message>
    <message>
        <source>plain ms</source>
        <translation>ms unoptimiert</translation>
    </message>
    <message>
        <source>optimised ms</source>
        <translation>ms optimiert</translation>
    </message>
    <message>
        <source>cause, as predicted</source>
        <translation>Ursache laut Vorhersage</translation>
    </message>
    <message>
        <source>predicted ms saved</source>
        <translation>ms gespart (Vorhersage)</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>Festlegungen</translation>
    </message>
    <message>
        <source>warning: rows of %1 that match no layer, or whose names are cut too short to tell: %2, the first of them &quot;%3&quot;</source>
        <translation>Warnung: Zeilen von %1, die zu keiner Schicht passen oder deren Namen zu stark gekürzt sind, um sie zuzuordnen: %2, die erste davon „%3“</translation>
    </message>
</context>
<context>
    <name>CompareMenu</name>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>Auf dem Stick vergleichen</translation>
    </message>
    <message>
        <source>Select the first bad stage</source>
        <translation>Erste fehlerhafte Stufe wählen</translation>
    </message>
    <message>
        <source>Compare on a picture or tensor…</source>
        <translation>Mit einem Bild oder Tensor vergleichen…</translation>
    </message>
    <message>
        <source>Compare on a folder of inputs…</source>
        <translation>Mit einem Ordner voller Eingaben vergleichen…</translation>
    </message>
    <message>
        <source>Choose the input</source>
        <translation>Eingabe wählen</translation>
    </message>
    <message>
        <source>Compare on made-up inputs</source>
        <translation>Mit künstlichen Eingaben vergleichen</translation>
    </message>
    <message>
        <source>Pictures and tensors (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;All files (*)</source>
        <translation>Bilder und Tensoren (*.png *.jpg *.jpeg *.bmp *.webp *.tif *.tiff *.npy *.npz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Time the plain and the optimised blob on the stick</source>
        <translation>Zeiten des unoptimierten und des optimierten Blobs auf dem Stick messen</translation>
    </message>
</context>
<context>
    <name>DiffFlags</name>
    <message>
        <source>Draw the difference between this pass and the current one.</source>
        <translation>Den Unterschied zwischen diesem Pass und dem aktuellen zeichnen.</translation>
    </message>
    <message>
        <source>Show this model, blob or folder of dumps beside FILE.</source>
        <translation>Dieses Modell, diesen Blob oder diesen Ordner mit Dumps neben FILE zeigen.</translation>
    </message>
    <message>
        <source>Show a second compilation, with these further options, beside the first.</source>
        <translation>Eine zweite Kompilierung mit diesen weiteren Optionen neben der ersten zeigen.</translation>
    </message>
</context>
<context>
    <name>DiffMenu</name>
    <message>
        <source>&amp;Diff</source>
        <translation>&amp;Unterschiede</translation>
    </message>
    <message>
        <source>Draw the difference between passes</source>
        <translation>Unterschied zwischen Pässen zeichnen</translation>
    </message>
    <message>
        <source>Hold other passes against this one</source>
        <translation>Andere Pässe mit diesem vergleichen</translation>
    </message>
    <message>
        <source>Hold each pass against the one before</source>
        <translation>Jeden Pass mit dem davor vergleichen</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>Nächster Unterschied</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>Voriger Unterschied</translation>
    </message>
    <message>
        <source>Copy the difference between passes as text</source>
        <translation>Unterschied zwischen Pässen als Text kopieren</translation>
    </message>
    <message>
        <source>Open a model or a blob beside this one</source>
        <translation>Ein Modell oder einen Blob daneben öffnen</translation>
    </message>
    <message>
        <source>Open a folder of Intel&apos;s dumps</source>
        <translation>Ordner mit Intels Dumps öffnen</translation>
    </message>
    <message>
        <source>Side by side: other options…</source>
        <translation>Nebeneinander: andere Optionen…</translation>
    </message>
    <message>
        <source>Side by side: another model or a blob…</source>
        <translation>Nebeneinander: ein anderes Modell oder ein Blob…</translation>
    </message>
    <message>
        <source>Side by side: a folder of Intel&apos;s dumps…</source>
        <translation>Nebeneinander: ein Ordner mit Intels Dumps…</translation>
    </message>
    <message>
        <source>Side by side: keep this compilation while I change it</source>
        <translation>Nebeneinander: diese Kompilierung behalten, während ich sie ändere</translation>
    </message>
    <message>
        <source>Go to where the two compilations part</source>
        <translation>Dorthin gehen, wo sich die Kompilierungen trennen</translation>
    </message>
    <message>
        <source>Swap the two compilations</source>
        <translation>Die beiden Kompilierungen tauschen</translation>
    </message>
    <message>
        <source>Close the second compilation</source>
        <translation>Zweite Kompilierung schließen</translation>
    </message>
    <message>
        <source>Options of the second compilation</source>
        <translation>Optionen der zweiten Kompilierung</translation>
    </message>
    <message>
        <source>Writing the difference</source>
        <translation>Unterschied wird geschrieben</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Side by side: before the last change of options</source>
        <translation>Nebeneinander: vor der letzten Änderung der Optionen</translation>
    </message>
    <message>
        <source>Side by side: without optimising</source>
        <translation>Nebeneinander: ohne Optimierung</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>only here</source>
        <translation>nur hier</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
</context>
<context>
    <name>FileTypes</name>
    <message>
        <source>Models and blobs</source>
        <translation>Modelle und Blobs</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Models, blobs and projects</source>
        <translation>Modelle, Blobs und Projekte</translation>
    </message>
</context>
<context>
    <name>GainTables</name>
    <message>
        <source>Predicted: %1 plain, %2 optimised</source>
        <translation>Vorhergesagt: %1 unoptimiert, %2 optimiert</translation>
    </message>
    <message>
        <source>≈ ms</source>
        <translation>≈ ms</translation>
    </message>
    <message>
        <source>Predicted milliseconds in the optimised blob</source>
        <translation>Vorhergesagte Millisekunden im optimierten Blob</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Predicted milliseconds fewer than in the plain blob</source>
        <translation>Laut Vorhersage gesparte Millisekunden gegenüber dem unoptimierten Blob</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
</context>
<context>
    <name>GoMenu</name>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Befehlspalette…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Back to the last selection</source>
        <translation>Zurück zur letzten Auswahl</translation>
    </message>
    <message>
        <source>Forward to the next selection</source>
        <translation>Vor zur nächsten Auswahl</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Go to pass %1</source>
        <translation>Zu Pass %1 gehen</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>%1 abschalten</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Type a command or a pass</source>
        <translation>Befehl oder Pass eingeben</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Attention block</source>
        <translation>Attention-Block</translation>
    </message>
    <message>
        <source>Convolution block</source>
        <translation>Faltungsblock</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Help on this panel</source>
        <translation>Hilfe zu diesem Panel</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>It does not compile, is wrong or is slow</source>
        <translation>Es kompiliert nicht, ist falsch oder langsam</translation>
    </message>
    <message>
        <source>The window and its keys</source>
        <translation>Das Fenster und seine Tasten</translation>
    </message>
    <message>
        <source>What each pass does</source>
        <translation>Was jeder Pass tut</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Die Befehlszeile</translation>
    </message>
    <message>
        <source>About Stagescope</source>
        <translation>Über Stagescope</translation>
    </message>
    <message>
        <source>The manual&apos;s page %1 is not installed in %2.</source>
        <translation>Die Handbuchseite %1 ist nicht in %2 installiert.</translation>
    </message>
    <message>
        <source>Stagescope %1
A debugger for the Myriad X graph compiler, under the Apache License 2.0.</source>
        <translation>Stagescope %1
Ein Debugger für den Graph-Compiler des Myriad X, unter der Apache License 2.0.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>runs beside</source>
        <translation>läuft neben</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>beherbergt</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>strides</source>
        <translation>Strides</translation>
    </message>
    <message>
        <source>view of</source>
        <translation>Sicht auf</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>shape in</source>
        <translation>Form in</translation>
    </message>
</context>
<context>
    <name>HistorySheet</name>
    <message numerus="yes">
        <source>%Ln byte(s) from offset 0x%1</source>
        <translation>
            <numerusform>%Ln Byte ab Offset 0x%1</numerusform>
            <numerusform>%Ln Bytes ab Offset 0x%1</numerusform>
        </translation>
    </message>
    <message>
        <source>switch off</source>
        <translation>abschalten</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>In the blob</source>
        <translation>Im Blob</translation>
    </message>
    <message>
        <source>It has no bytes: it only says how buffers overlap.</source>
        <translation>Sie hat keine Bytes: Sie gibt nur an, wie sich Puffer überlappen.</translation>
    </message>
    <message>
        <source>Only its address is, in the stages that use it: %1 + %L2.</source>
        <translation>Dort steht nur seine Adresse, in den Stufen, die ihn verwenden: %1 + %L2.</translation>
    </message>
    <message>
        <source>Find its bytes</source>
        <translation>Die Bytes finden</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>In</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>removed %1</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>Ihre Festlegung</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>Optimierungen</translation>
    </message>
    <message>
        <source>Predicted to save %1.</source>
        <translation>Spart laut Vorhersage %1.</translation>
    </message>
    <message>
        <source>Predicted to cost %1.</source>
        <translation>Kostet laut Vorhersage %1.</translation>
    </message>
    <message>
        <source>It has no effect on this layer.</source>
        <translation>Das hat auf diese Schicht keine Wirkung.</translation>
    </message>
    <message>
        <source>Choose for this layer…</source>
        <translation>Für diese Schicht festlegen…</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;: the name of your language in itself. Say so if a model, and no person, translated it.</extracomment>
        <translation>Deutsch (von einem Modell übersetzt, model-translated)</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>63(64): padded to 64</source>
        <translation>63(64): auf 64 aufgefüllt</translation>
    </message>
    <message>
        <source>shape at run time</source>
        <translation>Form zur Laufzeit</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>The language of the text: %1.</source>
        <translation>Die Sprache der Texte: %1.</translation>
    </message>
</context>
<context>
    <name>Overlays</name>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation>Geschriebene Bytes</translation>
    </message>
    <message>
        <source>SHAVEs allocated</source>
        <translation>Zugeteilte SHAVEs</translation>
    </message>
    <message>
        <source>Time on the %1</source>
        <translation>Zeit (%1)</translation>
    </message>
    <message>
        <source>✖ unsupported</source>
        <translation>✖ nicht unterstützt</translation>
    </message>
    <message>
        <source>No errors yet: press Compare</source>
        <translation>Noch keine Abweichungen: „Vergleichen“ drücken</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Times are known for the last passes only</source>
        <translation>Zeiten sind nur für die letzten Pässe bekannt</translation>
    </message>
    <message>
        <source>≈ Predicted time</source>
        <translation>≈ Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Percentages are the simulator&apos;s error</source>
        <translation>Prozente sind die Abweichung des Simulators</translation>
    </message>
    <message>
        <source>Percentages are the larger error of simulator and %1</source>
        <translation>Prozente sind die größere Abweichung von Simulator und %1</translation>
    </message>
</context>
<context>
    <name>PassMenu</name>
    <message>
        <source>&amp;Passes</source>
        <translation>&amp;Pässe</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>Erster Pass</translation>
    </message>
    <message>
        <source>Back to the last pass that did something</source>
        <translation>Zurück zum letzten Pass, der etwas getan hat</translation>
    </message>
    <message>
        <source>Previous pass</source>
        <translation>Voriger Pass</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>Nächster Pass</translation>
    </message>
    <message>
        <source>On to the next pass that does something</source>
        <translation>Weiter zum nächsten Pass, der etwas tut</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>Bis zum Ende ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run to the next breakpoint</source>
        <translation>Bis zum nächsten Haltepunkt ausführen</translation>
    </message>
    <message>
        <source>Run until the selected layer changes</source>
        <translation>Ausführen, bis sich die gewählte Schicht ändert</translation>
    </message>
    <message>
        <source>Run until a new stage matches…</source>
        <translation>Ausführen, bis eine neue Stufe passt…</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected layer</source>
        <translation>Haltepunkt auf der gewählten Schicht setzen oder entfernen</translation>
    </message>
    <message>
        <source>Run until a new stage matches</source>
        <translation>Ausführen, bis eine neue Stufe passt</translation>
    </message>
    <message>
        <source>A search, such as type:Copy</source>
        <translation>Eine Suche, etwa type:Copy</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Optional passes</source>
        <translation>Optionale Pässe</translation>
    </message>
    <message>
        <source>Run all passes on opening</source>
        <translation>Beim Öffnen alle Pässe ausführen</translation>
    </message>
    <message>
        <source>Switch hardware off for the selected layer</source>
        <translation>Hardware für die gewählte Schicht abschalten</translation>
    </message>
    <message>
        <source>Switch hardware on again for the selected layer</source>
        <translation>Hardware für die gewählte Schicht wieder einschalten</translation>
    </message>
    <message>
        <source>Switch off the last optional pass that changed the selection</source>
        <translation>Den letzten optionalen Pass abschalten, der die Auswahl geändert hat</translation>
    </message>
    <message>
        <source>Switch off %1, which changed the selection</source>
        <translation>%1 abschalten, der die Auswahl geändert hat</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>Wie Intel kompilieren</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
</context>
<context>
    <name>Phases</name>
    <message>
        <source>Lowering</source>
        <translation>Übersetzung in Stufen</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>Kachelung</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Abschluss</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>Frontend</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>A debugger for the Myriad X graph compiler.</source>
        <translation>Ein Debugger für den Graph-Compiler des Myriad X.</translation>
    </message>
    <message>
        <source>Run the passes only as far as this one.</source>
        <translation>Die Pässe nur bis zu diesem ausführen.</translation>
    </message>
    <message>
        <source>Select this stage, layer or tensor.</source>
        <translation>Diese Stufe, diese Schicht oder diesen Tensor auswählen.</translation>
    </message>
    <message>
        <source>Show this panel: %1.</source>
        <translation>Dieses Panel zeigen: %1.</translation>
    </message>
    <message>
        <source>Wait until all work is drawn, save the window, and exit.</source>
        <translation>Warten, bis alles gezeichnet ist, das Fenster speichern und beenden.</translation>
    </message>
    <message>
        <source>A model, a blob, a folder of dumps or a project; by default the bundled sample.</source>
        <translation>Ein Modell, ein Blob, ein Ordner mit Dumps oder ein Projekt; standardmäßig das mitgelieferte Beispiel.</translation>
    </message>
    <message>
        <source>There is no display. Use stagescope-cli, or save the window with --screenshot.</source>
        <translation>Es gibt kein Display. Verwenden Sie stagescope-cli, oder speichern Sie das Fenster mit --screenshot.</translation>
    </message>
</context>
<context>
    <name>Purposes</name>
    <message>
        <source>Puts a tile in its place: %1</source>
        <translation>Setzt eine Kachel an ihren Platz: %1</translation>
    </message>
    <message>
        <source>Fills a concatenation: %1</source>
        <translation>Füllt eine Verkettung: %1</translation>
    </message>
    <message>
        <source>Takes a part out: %1</source>
        <translation>Entnimmt einen Teil: %1</translation>
    </message>
    <message>
        <source>Makes room in CMX: %1</source>
        <translation>Schafft Platz im CMX: %1</translation>
    </message>
    <message>
        <source>Changes the strides: %1</source>
        <translation>Ändert die Strides: %1</translation>
    </message>
    <message>
        <source>Aligns it for the engine: %1</source>
        <translation>Richtet für die Engine aus: %1</translation>
    </message>
    <message>
        <source>Serves an input or output: %1</source>
        <translation>Bedient eine Ein- oder Ausgabe: %1</translation>
    </message>
    <message>
        <source>Serves a loop: %1</source>
        <translation>Bedient eine Schleife: %1</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>%1 is not a regular expression: %2</source>
        <translation>%1 ist kein regulärer Ausdruck: %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Error against depth</source>
        <translation>Abweichung über der Tiefe</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off; %3: %4 off</source>
        <translation>Ausgabe %1: Der Simulator weicht um %2 ab; %3: um %4</translation>
    </message>
    <message>
        <source>Output %1: the simulator is %2 off</source>
        <translation>Ausgabe %1: Der Simulator weicht um %2 ab</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Urteil: %1</translation>
    </message>
    <message>
        <source>First bad stage: %1 (%2) of layer %3, on %4</source>
        <translation>Erste fehlerhafte Stufe: %1 (%2) der Schicht %3, Eingabe: %4</translation>
    </message>
    <message>
        <source>Cause: %1: %2</source>
        <translation>Ursache: %1: %2</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>worst input</source>
        <translation>schlechteste Eingabe</translation>
    </message>
    <message>
        <source>health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Warning: %1. %2</source>
        <translation>Warnung: %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>    and %n more line(s)</source>
        <translation>
            <numerusform>    und %n weitere Zeile</numerusform>
            <numerusform>    und %n weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its rows were paired, since those with nearly equal scores may come in any order</source>
        <translation>ihre Zeilen wurden einander zugeordnet, da solche mit fast gleichen Scores in beliebiger Reihenfolge kommen können</translation>
    </message>
    <message>
        <source>so the tensors that feed the decision are judged: the worst, of %1, is %2 off</source>
        <translation>daher werden die Tensoren beurteilt, die in die Entscheidung eingehen: Der schlechteste, von %1, weicht um %2 ab</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Eingabe: %1</translation>
    </message>
    <message>
        <source>Errors are relative L2 errors. The simulator is held against the FP32 reference, and a device against the simulator. A stage&apos;s own error is that of the stage alone.</source>
        <translation>Abweichungen sind relative L2-Abweichungen. Der Simulator wird mit der FP32-Referenz verglichen, ein Gerät mit dem Simulator. Die eigene Abweichung einer Stufe ist die der Stufe allein.</translation>
    </message>
    <message>
        <source>%1, at worst, on %2</source>
        <translation>%1, im schlechtesten Fall, bei %2</translation>
    </message>
</context>
<context>
    <name>ResourceCharts</name>
    <message>
        <source>execution order</source>
        <translation>Ausführungsreihenfolge</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>DDR scratch (BSS): %1</source>
        <translation>DDR-Hilfspuffer (BSS): %1</translation>
    </message>
    <message>
        <source>%1
%2: SHAVEs wanted %3, given %4</source>
        <translation>%1
%2: SHAVEs gewünscht %3, erhalten %4</translation>
    </message>
    <message>
        <source>It runs beside %1.</source>
        <translation>Sie läuft neben %1.</translation>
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
%3 bei Offset %4
Geschrieben von: %5</translation>
    </message>
    <message>
        <source>CMX: %1 in slices of 128 KiB</source>
        <translation>CMX: %1 in Slices von 128 KiB</translation>
    </message>
    <message>
        <source>SHAVEs: %1</source>
        <translation>SHAVEs: %1</translation>
    </message>
    <message>
        <source>given</source>
        <translation>zugeteilt</translation>
    </message>
    <message>
        <source>wanted but not given</source>
        <translation>gewünscht, aber nicht erhalten</translation>
    </message>
    <message>
        <source>its CMX slice holds tensors</source>
        <translation>sein CMX-Slice enthält Tensoren</translation>
    </message>
    <message>
        <source>runs beside hardware</source>
        <translation>läuft neben der Hardware</translation>
    </message>
    <message>
        <source>It lies in the CMX slices of these SHAVEs.</source>
        <translation>Er liegt in den CMX-Slices dieser SHAVEs.</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>Intel&apos;s fault</source>
        <translation>Intels Fehler</translation>
    </message>
    <message>
        <source>Intel&apos;s fault, corrected</source>
        <translation>Intels Fehler, korrigiert</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>It has a breakpoint.</source>
        <translation>Hier ist ein Haltepunkt gesetzt.</translation>
    </message>
    <message>
        <source>breakpoint, off</source>
        <translation>Haltepunkt, aus</translation>
    </message>
    <message>
        <source>Its breakpoint is off.</source>
        <translation>Der Haltepunkt ist abgeschaltet.</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>The network is cut after %1.</source>
        <translation>Das Netz ist nach %1 abgeschnitten.</translation>
    </message>
</context>
<context>
    <name>TaskReport</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>stimmt überein</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n picture(s) on which the sources agree at least as well.</source>
        <translation>
            <numerusform>Ausgelassen: %n Bild, bei dem die Quellen mindestens ebenso gut übereinstimmen.</numerusform>
            <numerusform>Ausgelassen: %n Bilder, bei denen die Quellen mindestens ebenso gut übereinstimmen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskText</name>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>nicht endlich</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pixel agreement of %1, %2 against %3: %4</source>
        <translation>Pixel-Übereinstimmung von %1, %2 gegenüber %3: %4</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: neither has a box</source>
        <translation>Box-Übereinstimmung von %1, %2 gegenüber %3: Keine Seite hat eine Box</translation>
    </message>
    <message>
        <source>Top-1 agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>Top-1-Übereinstimmung von %1, %2 gegenüber %3: %4 (%5)</translation>
    </message>
    <message>
        <source>Box agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>Box-Übereinstimmung von %1, %2 gegenüber %3: %4 (%5)</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: neither has a point</source>
        <translation>Punkt-Übereinstimmung von %1, %2 gegenüber %3: Keine Seite hat einen Punkt</translation>
    </message>
    <message>
        <source>Point agreement of %1, %2 against %3: %4 (%5)</source>
        <translation>Punkt-Übereinstimmung von %1, %2 gegenüber %3: %4 (%5)</translation>
    </message>
    <message numerus="yes">
        <source>%1; near-ties decided %n of the rest</source>
        <translation>
            <numerusform>%1; von den übrigen geht %n auf einen Beinahe-Gleichstand zurück</numerusform>
            <numerusform>%1; von den übrigen gehen %n auf Beinahe-Gleichstände zurück</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Click to see its values.</source>
        <translation>Klicken, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>Double-click to open or close its stages.</source>
        <translation>Ein Doppelklick öffnet oder schließt ihre Stufen.</translation>
    </message>
    <message>
        <source>Double-click to open its layers.</source>
        <translation>Ein Doppelklick öffnet seine Schichten.</translation>
    </message>
    <message>
        <source>These are the largest sizes. Those at run time are in %1.</source>
        <translation>Dies sind die Höchstgrößen. Die Größen zur Laufzeit stehen in %1.</translation>
    </message>
    <message>
        <source>It holds the sizes that other tensors have at run time.</source>
        <translation>Enthält die Größen, die andere Tensoren zur Laufzeit haben.</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Einfärbung</translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>SHAVE %1</source>
        <translation>SHAVE %1</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
</context>
<context>
    <name>VerdictWriter</name>
    <message>
        <source>No model is open</source>
        <translation>Kein Modell ist geöffnet</translation>
    </message>
    <message>
        <source>Drop a model here: an IR, an ONNX file, a blob or a project.</source>
        <translation>Legen Sie hier ein Modell ab: eine IR, eine ONNX-Datei, einen Blob oder ein Projekt.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Kompilieren…</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Noch kein Urteil</translation>
    </message>
    <message>
        <source>Not all passes have run.</source>
        <translation>Noch sind nicht alle Pässe gelaufen.</translation>
    </message>
    <message>
        <source>This is a sample. Drop your model here.</source>
        <translation>Dies ist ein Beispiel. Legen Sie Ihr Modell hier ab.</translation>
    </message>
    <message>
        <source>Tried with the remedy: %1</source>
        <translation>Mit der Abhilfe erprobt: %1</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>Abhilfen werden erprobt…</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>Es lässt sich nicht kompilieren</translation>
    </message>
    <message>
        <source>It cannot run on the device</source>
        <translation>Es kann auf dem Gerät nicht laufen</translation>
    </message>
    <message>
        <source>Comparing on the stick…</source>
        <translation>Vergleich auf dem Stick läuft…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>It compiles</source>
        <translation>Es lässt sich kompilieren</translation>
    </message>
    <message>
        <source>Without its weights it can be neither compared nor saved as a blob.</source>
        <translation>Ohne seine Gewichte lässt es sich weder vergleichen noch als Blob speichern.</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>It was compiled elsewhere</source>
        <translation>Es wurde anderswo kompiliert</translation>
    </message>
    <message>
        <source>Its results have not been checked. Compare it, or drop a picture here to compare on that.</source>
        <translation>Seine Ergebnisse wurden nicht geprüft. Vergleichen Sie es, oder legen Sie hier ein Bild ab, um damit zu vergleichen.</translation>
    </message>
    <message>
        <source>A warning on %1</source>
        <translation>Eine Warnung zu %1</translation>
    </message>
    <message>
        <source>Not compared yet</source>
        <translation>Noch nicht verglichen</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Simulator and %1</source>
        <translation>Simulator und %1</translation>
    </message>
    <message>
        <source>Simulator, and %1 on %2</source>
        <translation>Simulator, und %1 am %2</translation>
    </message>
    <message>
        <source>Differs: %1 in %2</source>
        <translation>Weicht ab: %1 in %2</translation>
    </message>
    <message>
        <source>This verdict is stale</source>
        <translation>Dieses Urteil ist veraltet</translation>
    </message>
    <message>
        <source>The input or the settings of the comparison have changed. Before that: %1</source>
        <translation>Die Eingabe oder die Einstellungen des Vergleichs haben sich geändert. Davor: %1</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>Only the simulator matches</source>
        <translation>Nur der Simulator stimmt überein</translation>
    </message>
    <message>
        <source>The stick differed or failed last time, and has had no part in this comparison.</source>
        <translation>Der Stick wich beim letzten Mal ab oder schlug fehl und war an diesem Vergleich nicht beteiligt.</translation>
    </message>
    <message>
        <source>Match, with a warning</source>
        <translation>Stimmt überein, mit einer Warnung</translation>
    </message>
    <message>
        <source>The outputs are at most %1 off.</source>
        <translation>Die Ausgaben weichen um höchstens %1 ab.</translation>
    </message>
    <message>
        <source>The outputs&apos; error was %1 before, and is %2 now.</source>
        <translation>Die Abweichung der Ausgaben war vorher %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>The predicted FPS was %1.</source>
        <translation>Vorher waren %1 FPS vorhergesagt.</translation>
    </message>
    <message>
        <source>made-up input</source>
        <translation>künstliche Eingabe</translation>
    </message>
    <message>
        <source>Held only against the blob itself in FP32</source>
        <translation>Nur mit dem Blob selbst in FP32 verglichen</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>Ganzen Graphen einpassen</translation>
    </message>
    <message>
        <source>Open all layers</source>
        <translation>Alle Schichten öffnen</translation>
    </message>
    <message>
        <source>Close all layers</source>
        <translation>Alle Schichten schließen</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Lay out from left to right</source>
        <translation>Von links nach rechts anordnen</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Trace upstream</source>
        <translation>Vorgänger verfolgen</translation>
    </message>
    <message>
        <source>Trace downstream</source>
        <translation>Nachfolger verfolgen</translation>
    </message>
    <message>
        <source>Show only the neighbours</source>
        <translation>Nur die Nachbarn zeigen</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Farbe: %1</translation>
    </message>
    <message>
        <source>Close what is around the selection</source>
        <translation>Gruppe um die Auswahl schließen</translation>
    </message>
    <message>
        <source>Fold blocks and tiles</source>
        <translation>Blöcke und Kacheln einklappen</translation>
    </message>
    <message>
        <source>Wrap long chains</source>
        <translation>Lange Ketten umbrechen</translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Panel „%1“</translation>
    </message>
    <message>
        <source>Hide the panels below</source>
        <translation>Untere Panels ausblenden</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>Panels zurücksetzen</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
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
        <translation>Hardware</translation>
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
        <translation>Ohne Kosten</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>Quellschicht</translation>
    </message>
    <message>
        <source>HW</source>
        <translation>HW</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>needs none</source>
        <translation>braucht keinen</translation>
    </message>
    <message>
        <source>needs one</source>
        <translation>braucht einen</translation>
    </message>
    <message>
        <source>wants two, needs one</source>
        <translation>will zwei, braucht einen</translation>
    </message>
    <message>
        <source>takes what is free</source>
        <translation>nimmt, was frei ist</translation>
    </message>
    <message>
        <source>needs all</source>
        <translation>braucht alle</translation>
    </message>
    <message>
        <source>not allocated yet</source>
        <translation>noch nicht zugeteilt</translation>
    </message>
    <message>
        <source>DDR (BSS)</source>
        <translation>DDR (BSS)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Eintrag</numerusform>
            <numerusform>und %n weitere Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>Abhilfen werden erprobt…</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>%1 FPS (%2 to %3)</source>
        <translation>%1 FPS (%2 bis %3)</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>in-use</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>left-booted</source>
        <translation>noch gebootet</translation>
    </message>
    <message>
        <source>no-permission</source>
        <translation>keine Berechtigung</translation>
    </message>
    <message>
        <source>unreachable</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>Unterlauf</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>virtual stick</source>
        <translation>virtueller Stick</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>--extra-slices takes a whole number, not &quot;{0}&quot;</source>
        <translation>--extra-slices erwartet eine ganze Zahl, nicht „{0}“</translation>
    </message>
    <message>
        <source>--format takes json, text, dot or svg, not &quot;{0}&quot;</source>
        <translation>--format erwartet json, text, dot oder svg, nicht „{0}“</translation>
    </message>
    <message>
        <source>--language takes system or one of {0}, not &quot;{1}&quot;</source>
        <translation>--language erwartet system oder eines von {0}, nicht „{1}“</translation>
    </message>
    <message>
        <source>--rescale needs the network&apos;s IR: a blob is compiled already</source>
        <translation>--rescale braucht die IR des Netzes: Ein Blob ist schon kompiliert</translation>
    </message>
    <message>
        <source>-d must be MYRIAD, not &quot;{0}&quot;</source>
        <translation>-d muss MYRIAD sein, nicht „{0}“</translation>
    </message>
    <message>
        <source>A container must see all of the USB bus, because the stick comes back as a new device when it boots: start it with -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos;. A virtual machine must pass both 03e7:2485 and 03e7:f63b through.</source>
        <translation>Ein Container muss den ganzen USB-Bus sehen, weil der Stick beim Booten als neues Gerät zurückkommt: Starten Sie ihn mit -v /dev/bus/usb:/dev/bus/usb --device-cgroup-rule=&apos;c 189:* rmw&apos;. Eine virtuelle Maschine muss sowohl 03e7:2485 als auch 03e7:f63b durchreichen.</translation>
    </message>
    <message>
        <source>A packet of {0} bytes is too short.</source>
        <translation>Ein Paket von {0} Bytes ist zu kurz.</translation>
    </message>
    <message>
        <source>Adds a Pad stage where the hardware engine cannot do the padding itself.</source>
        <translation>Fügt eine Pad-Stufe ein, wo die Hardware-Engine nicht selbst auffüllen kann.</translation>
    </message>
    <message>
        <source>Adds to each stage&apos;s name where its inputs and outputs are, DDR or CMX.</source>
        <translation>Ergänzt den Namen jeder Stufe darum, wo ihre Ein- und Ausgaben liegen, DDR oder CMX.</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}</source>
        <translation>{0} kann nicht geschrieben werden: {1}</translation>
    </message>
    <message>
        <source>Change the layer to a form that the stick accepts, or compute it on the host.</source>
        <translation>Bringen Sie die Schicht in eine Form, die der Stick annimmt, oder berechnen Sie sie auf dem Host.</translation>
    </message>
    <message>
        <source>Change the layer&apos;s types or ports to those that the stick accepts.</source>
        <translation>Ändern Sie die Typen oder Ports der Schicht in solche, die der Stick annimmt.</translation>
    </message>
    <message>
        <source>Check that the device got the same inputs. Compare again with --accumulate FP16, since it may keep its sums in FP16.</source>
        <translation>Prüfen Sie, ob das Gerät dieselben Eingaben erhielt. Vergleichen Sie erneut mit --accumulate FP16, da es seine Summen vielleicht in FP16 hält.</translation>
    </message>
    <message>
        <source>Check the model&apos;s conversion to IR at this layer or before it, and that the expected tensors come from the same inputs.</source>
        <translation>Prüfen Sie die Umwandlung des Modells in IR an dieser Schicht oder davor, und ob die erwarteten Tensoren von denselben Eingaben stammen.</translation>
    </message>
    <message>
        <source>Checks that every stage got the dims orders, strides and SHAVEs that it asked for.</source>
        <translation>Prüft, ob jede Stufe die verlangten Dimensionsreihenfolgen, Strides und SHAVEs erhalten hat.</translation>
    </message>
    <message>
        <source>Checks that every stage has the ports and element types that it accepts.</source>
        <translation>Prüft, ob jede Stufe die Ports und Elementtypen hat, die sie annimmt.</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each convolution and deconvolution that the hardware engine did not take.</source>
        <translation>Wählt eine SHAVE-Routine für jede Faltung und Entfaltung, die die Hardware-Engine nicht übernommen hat.</translation>
    </message>
    <message>
        <source>Chooses a SHAVE routine for each pooling and fully connected stage that the hardware engine did not take.</source>
        <translation>Wählt eine SHAVE-Routine für jedes Pooling und jede vollverbundene Stufe, die die Hardware-Engine nicht übernommen hat.</translation>
    </message>
    <message numerus="yes">
        <source>Compiling for {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Compiling for {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>Kompilieren für {0} SHAVE</numerusform>
            <numerusform>Kompilieren für {0} SHAVEs</numerusform>
        </translation>
    </message>
    <message>
        <source>Computes prior boxes now, and keeps them as constants.</source>
        <translation>Berechnet Prior-Boxen jetzt und behält sie als Konstanten.</translation>
    </message>
    <message>
        <source>Computes what does not depend on the inputs, and rewrites operations that are newer than the compiler.</source>
        <translation>Berechnet, was nicht von den Eingaben abhängt, und schreibt Operationen um, die neuer als der Compiler sind.</translation>
    </message>
    <message>
        <source>Cuts convolutions, poolings and fully connected layers into tiles that fit the hardware engine and CMX, or leaves them to the SHAVEs.</source>
        <translation>Schneidet Faltungen, Poolings und vollverbundene Schichten in Kacheln, die in die Hardware-Engine und ins CMX passen, oder überlässt sie den SHAVEs.</translation>
    </message>
    <message>
        <source>Express it in layers that the stick has, or compute it on the host.</source>
        <translation>Drücken Sie sie mit Schichten aus, die der Stick hat, oder berechnen Sie sie auf dem Host.</translation>
    </message>
    <message>
        <source>Finds activations, normalisations and padding that are spelt out in several layers.</source>
        <translation>Findet Aktivierungen, Normalisierungen und Padding, die in mehreren Schichten ausgeschrieben sind.</translation>
    </message>
    <message>
        <source>Found the stick {0}</source>
        <translation>Stick {0} gefunden</translation>
    </message>
    <message>
        <source>Found the virtual stick {0}</source>
        <translation>Virtuellen Stick {0} gefunden</translation>
    </message>
    <message>
        <source>Gives a 1x1 convolution the row length in its alt_width attribute, with which it may tile better.</source>
        <translation>Gibt einer 1x1-Faltung die Zeilenlänge aus ihrem Attribut alt_width, mit der sie sich vielleicht besser kacheln lässt.</translation>
    </message>
    <message>
        <source>Gives convolutions and matrix products their weights and biases to hold.</source>
        <translation>Übergibt Faltungen und Matrixprodukten ihre Gewichte und ihren Bias.</translation>
    </message>
    <message>
        <source>Gives each network output that other stages read a separate tensor and a Copy.</source>
        <translation>Gibt jeder Ausgabe des Netzes, die andere Stufen lesen, einen eigenen Tensor und ein Copy.</translation>
    </message>
    <message>
        <source>Gives every tensor its address, and every stage its SHAVEs.</source>
        <translation>Gibt jedem Tensor seine Adresse und jeder Stufe ihre SHAVEs.</translation>
    </message>
    <message>
        <source>Gives every tensor the dims order and strides that its stages need, adding a Permute or Copy where they disagree.</source>
        <translation>Gibt jedem Tensor die Dimensionsreihenfolge und die Strides, die seine Stufen brauchen, und fügt ein Permute oder Copy ein, wo sie sich widersprechen.</translation>
    </message>
    <message>
        <source>Gives inserted stages the shapes that are computed at run time. A static network has none.</source>
        <translation>Gibt eingefügten Stufen die Formen, die zur Laufzeit berechnet werden. Ein statisches Netz hat keine.</translation>
    </message>
    <message>
        <source>Gives the remaining layers the types and attributes that stages are made from.</source>
        <translation>Gibt den übrigen Schichten die Typen und Attribute, aus denen Stufen entstehen.</translation>
    </message>
    <message>
        <source>Graph command {0} cannot have {1} bytes.</source>
        <translation>Der Graph-Befehl {0} kann nicht {1} Bytes haben.</translation>
    </message>
    <message>
        <source>Graphviz cannot draw the graph</source>
        <translation>Graphviz kann den Graphen nicht zeichnen</translation>
    </message>
    <message>
        <source>Graphviz cannot lay out the graph</source>
        <translation>Graphviz kann den Graphen nicht anordnen</translation>
    </message>
    <message>
        <source>IR version {0} is not supported; versions 2 to 7, 10 and 11 are</source>
        <translation>IR-Version {0} wird nicht unterstützt; unterstützt werden 2 bis 7, 10 und 11</translation>
    </message>
    <message>
        <source>If memory is short, use a smaller input, or shorten the skip connections that pass this stage.</source>
        <translation>Wird der Speicher knapp, nehmen Sie eine kleinere Eingabe, oder kürzen Sie die Skip-Verbindungen, die an dieser Stufe vorbeiführen.</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler has tile sizes tuned for this shape</source>
        <translation>Intels Compiler hat auf diese Form abgestimmte Kachelgrößen</translation>
    </message>
    <message>
        <source>It is back as {0}</source>
        <translation>Er ist als {0} zurück</translation>
    </message>
    <message>
        <source>Keep neighbouring layers on the same engine, prefer widths that are a multiple of 8, and concatenate along channels.</source>
        <translation>Halten Sie benachbarte Schichten auf derselben Engine, bevorzugen Sie Breiten, die ein Vielfaches von 8 sind, und verketten Sie entlang der Kanäle.</translation>
    </message>
    <message>
        <source>Lets hardware stages write straight into a concatenation, without a Copy, wherever it fits in CMX.</source>
        <translation>Lässt Hardware-Stufen ohne Copy direkt in eine Verkettung schreiben, wo diese ins CMX passt.</translation>
    </message>
    <message>
        <source>Limits the input of each Exp, so that its result stays finite in FP16.</source>
        <translation>Begrenzt die Eingabe jedes Exp, damit das Ergebnis in FP16 endlich bleibt.</translation>
    </message>
    <message>
        <source>Look at the error against depth for layers that subtract nearly equal values or magnify small ones, and compare on real inputs. If the error is acceptable, raise --tolerance.</source>
        <translation>Suchen Sie in der Abweichung über der Tiefe nach Schichten, die fast gleiche Werte subtrahieren oder kleine verstärken, und vergleichen Sie mit echten Eingaben. Ist die Abweichung annehmbar, erhöhen Sie --tolerance.</translation>
    </message>
    <message>
        <source>Looking for a stick</source>
        <translation>Ein Stick wird gesucht</translation>
    </message>
    <message>
        <source>Looking for the pass at fault</source>
        <translation>Der verursachende Pass wird gesucht</translation>
    </message>
    <message>
        <source>Lowers each layer to the stick&apos;s stages, and its tensors to FP16 data.</source>
        <translation>Übersetzt jede Schicht in die Stufen des Sticks und ihre Tensoren in FP16-Daten.</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST or MYRIAD_HW_WHITE_LIST keeps it off the hardware</source>
        <translation>MYRIAD_HW_BLACK_LIST oder MYRIAD_HW_WHITE_LIST hält sie von der Hardware fern</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT allows a stage {0} descriptors</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT erlaubt einer Stufe {0} Deskriptoren</translation>
    </message>
    <message>
        <source>Marks the names of stages with tiny outputs, so that they stand out in timings.</source>
        <translation>Markiert die Namen von Stufen mit winzigen Ausgaben, damit sie in Zeitmessungen auffallen.</translation>
    </message>
    <message>
        <source>Merges a Bias and the ReLU that follows it into one stage.</source>
        <translation>Verschmilzt ein Bias und die folgende ReLU zu einer Stufe.</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the element-wise stage before it.</source>
        <translation>Verschmilzt eine ReLU oder ein Clamp mit der elementweisen Stufe davor.</translation>
    </message>
    <message>
        <source>Merges a ReLU, a Clamp or a max pooling into the hardware stage before it.</source>
        <translation>Verschmilzt eine ReLU, ein Clamp oder ein Max-Pooling mit der Hardware-Stufe davor.</translation>
    </message>
    <message>
        <source>Merges activations into element-wise stages early if shapes are computed at run time. A static network waits for the later pass.</source>
        <translation>Verschmilzt Aktivierungen früh mit elementweisen Stufen, wenn Formen zur Laufzeit berechnet werden. Ein statisches Netz wartet auf den späteren Pass.</translation>
    </message>
    <message>
        <source>Merges chains of constant sums and products, and moves factors into weights.</source>
        <translation>Fasst Ketten konstanter Summen und Produkte zusammen und zieht Faktoren in die Gewichte.</translation>
    </message>
    <message>
        <source>Merges each run of Permute stages into one, or into a Copy or Reshape if they cancel out.</source>
        <translation>Fasst jede Folge von Permute-Stufen zu einer zusammen, oder zu einem Copy oder Reshape, wenn sie sich aufheben.</translation>
    </message>
    <message>
        <source>Merges fully connected stages that are the only readers of one tensor.</source>
        <translation>Fasst vollverbundene Stufen zusammen, die die einzigen Leser eines Tensors sind.</translation>
    </message>
    <message>
        <source>Moves a ReLU or max pooling that follows a concatenation of channels to before it.</source>
        <translation>Zieht eine ReLU oder ein Max-Pooling, das auf eine Verkettung von Kanälen folgt, vor diese.</translation>
    </message>
    <message>
        <source>Moves activations ahead of the copies, permutations and reshapes that precede them.</source>
        <translation>Zieht Aktivierungen vor die Kopien, Permutationen und Umformungen, die ihnen vorausgehen.</translation>
    </message>
    <message>
        <source>Moves the transposition of a GEMM&apos;s first matrix into a Permute stage.</source>
        <translation>Verlegt die Transposition der ersten Matrix eines GEMM in eine Permute-Stufe.</translation>
    </message>
    <message>
        <source>Multiplies tensors that are too large or too small for FP16 by a power of two, and takes it out again, in the weights where it can.</source>
        <translation>Multipliziert Tensoren, die für FP16 zu groß oder zu klein sind, mit einer Zweierpotenz und nimmt diese wieder heraus, möglichst in den Gewichten.</translation>
    </message>
    <message>
        <source>No firmware was found. {0}</source>
        <translation>Es wurde keine Firmware gefunden. {0}</translation>
    </message>
    <message>
        <source>No firmware was found; only the virtual stick can do without. {0}</source>
        <translation>Es wurde keine Firmware gefunden; nur der virtuelle Stick kommt ohne aus. {0}</translation>
    </message>
    <message>
        <source>No free stick is called {0}. The sticks are: {1}.</source>
        <translation>Kein freier Stick heißt {0}. Die Sticks sind: {1}.</translation>
    </message>
    <message>
        <source>No plugin reads {0}.</source>
        <translation>Kein Plugin liest {0}.</translation>
    </message>
    <message>
        <source>No stick is called {0}.</source>
        <translation>Kein Stick heißt {0}.</translation>
    </message>
    <message>
        <source>No stick is free.</source>
        <translation>Kein Stick ist frei.</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2, or try this under stagescope-virtual-stick. {0}</source>
        <translation>Es wurde kein Stick gefunden. Stecken Sie einen Neural Compute Stick 2 ein, oder probieren Sie es unter stagescope-virtual-stick. {0}</translation>
    </message>
    <message>
        <source>Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.</source>
        <translation>Paart jede Hardware-Stufe mit einer unabhängigen SHAVE- oder DMA-Stufe, sodass beide gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Put a Convert to a type that it accepts before {0}, or change the type where it comes from.</source>
        <translation>Setzen Sie vor {0} ein Convert in einen zulässigen Typ, oder ändern Sie den Typ dort, wo er herkommt.</translation>
    </message>
    <message>
        <source>Puts the channels of each input innermost, which suits the SHAVE kernels.</source>
        <translation>Legt die Kanäle jeder Eingabe nach innen, was den SHAVE-Kerneln entgegenkommt.</translation>
    </message>
    <message>
        <source>Puts the hardware engine&apos;s tensors in the fast CMX memory, and copies out to DDR what does not fit.</source>
        <translation>Legt die Tensoren der Hardware-Engine in den schnellen CMX-Speicher und kopiert ins DDR, was nicht passt.</translation>
    </message>
    <message>
        <source>Reading the stages&apos; outputs</source>
        <translation>Die Ausgaben der Stufen werden gelesen</translation>
    </message>
    <message>
        <source>Removes conversions that change nothing, or whose result is not used.</source>
        <translation>Entfernt Umwandlungen, die nichts ändern oder deren Ergebnis nicht verwendet wird.</translation>
    </message>
    <message>
        <source>Removes layers that change nothing, and merges slices, transposes and reshapes.</source>
        <translation>Entfernt Schichten, die nichts ändern, und fasst Ausschnitte, Transpositionen und Umformungen zusammen.</translation>
    </message>
    <message>
        <source>Repeats the body of each loop once for every turn.</source>
        <translation>Wiederholt den Rumpf jeder Schleife einmal je Durchlauf.</translation>
    </message>
    <message>
        <source>Repeats the stages that cannot take a batch for each item, written out or in a loop.</source>
        <translation>Wiederholt die Stufen, die keinen Batch verarbeiten können, für jedes Element, ausgeschrieben oder in einer Schleife.</translation>
    </message>
    <message>
        <source>Replaces a concatenation of constants with one constant.</source>
        <translation>Ersetzt eine Verkettung von Konstanten durch eine einzige Konstante.</translation>
    </message>
    <message>
        <source>Replaces the four stages of a concatenated ReLU after a convolution with one.</source>
        <translation>Ersetzt die vier Stufen einer verketteten ReLU nach einer Faltung durch eine.</translation>
    </message>
    <message>
        <source>Reverses the axes of shapes that are computed at run time. A static network has none.</source>
        <translation>Kehrt die Achsen von Formen um, die zur Laufzeit berechnet werden. Ein statisches Netz hat keine.</translation>
    </message>
    <message>
        <source>Running on the stick</source>
        <translation>Ausführung auf dem Stick</translation>
    </message>
    <message>
        <source>Running on the virtual stick</source>
        <translation>Ausführung auf dem virtuellen Stick</translation>
    </message>
    <message>
        <source>Running {0}</source>
        <translation>{0} wird ausgeführt</translation>
    </message>
    <message>
        <source>Scales small weights up by a power of two for the hardware engine, and the results down again.</source>
        <translation>Vergrößert kleine Gewichte für die Hardware-Engine um eine Zweierpotenz und verkleinert die Ergebnisse wieder.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Spells out operations that the device lacks in terms of simpler ones.</source>
        <translation>Drückt Operationen, die dem Gerät fehlen, durch einfachere aus.</translation>
    </message>
    <message>
        <source>Spells out what later operation sets added, and narrows integers to 32 bits.</source>
        <translation>Schreibt aus, was spätere Opsets hinzugefügt haben, und verengt Ganzzahlen auf 32 Bit.</translation>
    </message>
    <message>
        <source>Splits a convolution and the pooling after it over channels, so that the tensor between them fits in CMX.</source>
        <translation>Teilt eine Faltung und das Pooling danach über die Kanäle auf, damit der Tensor dazwischen ins CMX passt.</translation>
    </message>
    <message>
        <source>Splits each convolution with a 16x1 kernel into two that fit the hardware engine.</source>
        <translation>Teilt jede Faltung mit einem 16x1-Kernel in zwei, die in die Hardware-Engine passen.</translation>
    </message>
    <message>
        <source>Splits each grouped convolution or deconvolution that is not depthwise into one stage for each group.</source>
        <translation>Teilt jede gruppierte Faltung oder Entfaltung, die nicht kanalweise ist, in eine Stufe je Gruppe auf.</translation>
    </message>
    <message>
        <source>Splits hardware stages over their output channels, so that more SHAVE work can run beside them.</source>
        <translation>Teilt Hardware-Stufen über ihre Ausgangskanäle auf, damit mehr SHAVE-Arbeit neben ihnen laufen kann.</translation>
    </message>
    <message>
        <source>Stagescope cannot yet simulate GatherElements with row indices</source>
        <translation>Stagescope kann GatherElements mit Zeilenindizes noch nicht simulieren</translation>
    </message>
    <message>
        <source>Stagescope does not yet support the types of these layers: {0}</source>
        <translation>Stagescope unterstützt die Typen dieser Schichten noch nicht: {0}</translation>
    </message>
    <message>
        <source>Stagescope does not yet support this type of layer</source>
        <translation>Stagescope unterstützt diesen Schichttyp noch nicht</translation>
    </message>
    <message>
        <source>Takes the batch out of the inputs: the device runs the network once for each item.</source>
        <translation>Nimmt den Batch aus den Eingaben: Das Gerät führt das Netz für jedes Element einmal aus.</translation>
    </message>
    <message>
        <source>Tells the start of each loop how many stages to repeat.</source>
        <translation>Teilt dem Anfang jeder Schleife mit, wie viele Stufen zu wiederholen sind.</translation>
    </message>
    <message>
        <source>The blob wants at least {0} MiB of memory, but the stick has {1} MiB. Try a smaller --shape, or cut the network with --output.</source>
        <translation>Der Blob verlangt mindestens {0} MiB Speicher, aber der Stick hat {1} MiB. Versuchen Sie ein kleineres --shape, oder schneiden Sie das Netz mit --output ab.</translation>
    </message>
    <message numerus="yes">
        <source>The blob wants {0} SHAVEs and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.</source>
        <extracomment>{0} is the count. Singular: &quot;The blob wants {0} SHAVE and {1} CMX slices, but the stick has {2} and {3}. Compile with fewer: --shaves and --cmx-slices.&quot;</extracomment>
        <translation>
            <numerusform>Der Blob verlangt {0} SHAVE und {1} CMX-Slices, aber der Stick hat {2} und {3}. Kompilieren Sie mit weniger: --shaves und --cmx-slices.</numerusform>
            <numerusform>Der Blob verlangt {0} SHAVEs und {1} CMX-Slices, aber der Stick hat {2} und {3}. Kompilieren Sie mit weniger: --shaves und --cmx-slices.</numerusform>
        </translation>
    </message>
    <message>
        <source>The device&apos;s Copy and Permute stages both change what they copy, so no stage&apos;s figures can be trusted.</source>
        <translation>Die Copy- und die Permute-Stufe des Geräts verändern beide, was sie kopieren; den Zahlen keiner Stufe ist daher zu trauen.</translation>
    </message>
    <message>
        <source>The device&apos;s Copy stage changes what it copies, so the stages were read through Permute stages.</source>
        <translation>Die Copy-Stufe des Geräts verändert, was sie kopiert; die Stufen wurden daher über Permute-Stufen gelesen.</translation>
    </message>
    <message>
        <source>The file has opset {0}. Its operators are read as those of opset {1}.</source>
        <translation>Die Datei hat Opset {0}. Ihre Operatoren werden als die von Opset {1} gelesen.</translation>
    </message>
    <message>
        <source>The link is up</source>
        <translation>Die Verbindung steht</translation>
    </message>
    <message>
        <source>The network as it was read.</source>
        <translation>Das Netz, wie es gelesen wurde.</translation>
    </message>
    <message>
        <source>The plugin {0} cannot be loaded: {1}</source>
        <translation>Das Plugin {0} kann nicht geladen werden: {1}</translation>
    </message>
    <message>
        <source>The plugin {0} failed and gave no reason.</source>
        <translation>Das Plugin {0} ist ohne Angabe eines Grundes fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The plugin {0} failed: {1}</source>
        <translation>Das Plugin {0} ist fehlgeschlagen: {1}</translation>
    </message>
    <message>
        <source>The plugin {0} found nothing in {1}.</source>
        <translation>Das Plugin {0} hat in {1} nichts gefunden.</translation>
    </message>
    <message>
        <source>The plugin {0} made no target.</source>
        <translation>Das Plugin {0} hat kein Ziel erzeugt.</translation>
    </message>
    <message>
        <source>The plugin {0} must name a target that no other plugin has.</source>
        <translation>Das Plugin {0} muss ein Ziel nennen, das kein anderes Plugin hat.</translation>
    </message>
    <message>
        <source>The plugin {0} was built for {1}, but this Stagescope has {2}. Build it again.</source>
        <translation>Das Plugin {0} wurde für {1} gebaut, dieses Stagescope hat aber {2}. Bauen Sie es neu.</translation>
    </message>
    <message>
        <source>The program as the file holds it.</source>
        <translation>Das Programm, wie es in der Datei steht.</translation>
    </message>
    <message>
        <source>The stick can run it: compile with Intel&apos;s compile_tool, and open the blob.</source>
        <translation>Der Stick kann sie ausführen: Kompilieren Sie mit Intels compile_tool, und öffnen Sie den Blob.</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it reports other inputs, outputs or stages than the blob has.</source>
        <translation>Der Stick versagte {0}: Er meldet andere Eingaben, Ausgaben oder Stufen, als der Blob hat.</translation>
    </message>
    <message>
        <source>The stick failed while {0}: it sent {1} bytes where {2} were due.</source>
        <translation>Der Stick versagte {0}: Er hat {1} Bytes gesendet, wo {2} erwartet wurden.</translation>
    </message>
    <message>
        <source>The stick failed while {0}: {1}</source>
        <translation>Der Stick versagte {0}: {1}</translation>
    </message>
    <message>
        <source>The stick has left the bus to start the firmware</source>
        <translation>Der Stick hat den Bus verlassen, um die Firmware zu starten</translation>
    </message>
    <message>
        <source>The stick has no endpoint to which firmware could be sent.</source>
        <translation>Der Stick hat keinen Endpunkt, an den Firmware gesendet werden könnte.</translation>
    </message>
    <message>
        <source>The stick {0} cannot be opened ({1}). Unplug it, and plug it in again.</source>
        <translation>Der Stick {0} lässt sich nicht öffnen ({1}). Ziehen Sie ihn ab, und stecken Sie ihn wieder ein.</translation>
    </message>
    <message>
        <source>The stick {0} did not restart. Unplug it, and plug it in again.</source>
        <translation>Der Stick {0} hat nicht neu gestartet. Ziehen Sie ihn ab, und stecken Sie ihn wieder ein.</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another part of this program.</source>
        <translation>Der Stick {0} wird von einem anderen Teil dieses Programms verwendet.</translation>
    </message>
    <message>
        <source>The stick {0} is in use by another program. Close that program.</source>
        <translation>Der Stick {0} wird von einem anderen Programm verwendet. Beenden Sie dieses Programm.</translation>
    </message>
    <message>
        <source>The stick {0} is listed, but {1} is missing. {2}</source>
        <translation>Der Stick {0} ist aufgeführt, aber {1} fehlt. {2}</translation>
    </message>
    <message>
        <source>The stick {0} took the firmware, but did not come back (reappear on USB) within {1} s. {2} Otherwise the firmware file may be damaged, or the port may give too little power.</source>
        <translation>Der Stick {0} hat die Firmware angenommen, ist aber nicht binnen {1} s wieder am USB erschienen. {2} Andernfalls ist vielleicht die Firmware-Datei beschädigt, oder der Anschluss liefert zu wenig Strom.</translation>
    </message>
    <message>
        <source>The stick {0} was left booted by a program that has ended. Reset it, or unplug it and plug it in again.</source>
        <translation>Ein beendetes Programm hat den Stick {0} gebootet zurückgelassen. Setzen Sie ihn zurück, oder ziehen Sie ihn ab und stecken Sie ihn wieder ein.</translation>
    </message>
    <message>
        <source>The stick&apos;s firmware is Intel&apos;s, and Stagescope may not ship it. Get it with
    {0}
and give the .whl file, as it is, to --firmware.</source>
        <translation>Die Firmware des Sticks gehört Intel, und Stagescope darf sie nicht mitliefern. Holen Sie sie mit
    {0}
und übergeben Sie die .whl-Datei unverändert an --firmware.</translation>
    </message>
    <message>
        <source>There is no graph command {0}.</source>
        <translation>Es gibt keinen Graph-Befehl {0}.</translation>
    </message>
    <message>
        <source>There is no target &quot;{0}&quot;; the targets are {1}.</source>
        <translation>Es gibt kein Ziel „{0}“; die Ziele sind {1}.</translation>
    </message>
    <message>
        <source>Try another stick, or Intel&apos;s 2021.4.2 firmware. If the fault stays, replace layer {0}.</source>
        <translation>Versuchen Sie einen anderen Stick oder Intels Firmware 2021.4.2. Bleibt der Fehler, ersetzen Sie die Schicht {0}.</translation>
    </message>
    <message>
        <source>Turns a depthwise convolution into full ones over groups of channels, which the hardware engine can run.</source>
        <translation>Macht aus einer kanalweisen Faltung volle Faltungen über Kanalgruppen, die die Hardware-Engine ausführen kann.</translation>
    </message>
    <message>
        <source>Turns a loop over one LSTM cell into an LSTM sequence.</source>
        <translation>Macht aus einer Schleife über eine LSTM-Zelle eine LSTM-Sequenz.</translation>
    </message>
    <message>
        <source>Turns concatenations, splits, crops and reshapes into views of one buffer, adding a Copy where a tensor cannot be a view.</source>
        <translation>Macht aus Verkettungen, Aufteilungen, Zuschnitten und Umformungen Sichten auf einen Puffer und fügt ein Copy ein, wo ein Tensor keine Sicht sein kann.</translation>
    </message>
    <message>
        <source>Turns deconvolutions into an upsampling and a convolution, which the hardware engine can run.</source>
        <translation>Macht aus Entfaltungen ein Upsampling und eine Faltung, die die Hardware-Engine ausführen kann.</translation>
    </message>
    <message>
        <source>Turns each dilated convolution into dense ones over interleaved parts of its input, for the hardware engine.</source>
        <translation>Macht für die Hardware-Engine aus jeder dilatierten Faltung dichte Faltungen über verschränkte Teile ihrer Eingabe.</translation>
    </message>
    <message>
        <source>Turns each global average pooling that the hardware engine did not take into a reduction.</source>
        <translation>Macht aus jedem globalen Mittelwert-Pooling, das die Hardware-Engine nicht übernommen hat, eine Reduktion.</translation>
    </message>
    <message>
        <source>Turns each three-dimensional convolution into sums of two-dimensional ones.</source>
        <translation>Macht aus jeder dreidimensionalen Faltung Summen von zweidimensionalen.</translation>
    </message>
    <message>
        <source>Turns each three-dimensional pooling into two-dimensional ones and element-wise stages.</source>
        <translation>Macht aus jedem dreidimensionalen Pooling zweidimensionale und elementweise Stufen.</translation>
    </message>
    <message>
        <source>Turns fully connected stages into convolutions, which the hardware engine runs faster.</source>
        <translation>Macht aus vollverbundenen Stufen Faltungen, die die Hardware-Engine schneller ausführt.</translation>
    </message>
    <message>
        <source>Turns sums and products into ScaleShift, Power and Eltwise layers.</source>
        <translation>Macht aus Summen und Produkten ScaleShift-, Power- und Eltwise-Schichten.</translation>
    </message>
    <message>
        <source>Unless the layer saturates there anyway, change the model so that these values are within FP16&apos;s range, or cut the network before them with --output and do the rest on the host.</source>
        <translation>Sofern die Schicht dort nicht ohnehin sättigt, ändern Sie das Modell so, dass diese Werte im Bereich von FP16 liegen, oder schneiden Sie das Netz davor mit --output ab und rechnen Sie den Rest auf dem Host.</translation>
    </message>
    <message>
        <source>Uploaded {0} ({1} bytes, release {2})</source>
        <translation>{0} hochgeladen ({1} Bytes, Version {2})</translation>
    </message>
    <message>
        <source>With taps, the device gave another result for {0} than without, so the stages&apos; figures may not be those of the run without taps.</source>
        <translation>Mit Abgriffen lieferte das Gerät für {0} ein anderes Ergebnis als ohne; die Zahlen der Stufen sind daher vielleicht nicht die des Laufs ohne Abgriffe.</translation>
    </message>
    <message>
        <source>Writes the descriptors that the hardware engine runs.</source>
        <translation>Schreibt die Deskriptoren, die die Hardware-Engine ausführt.</translation>
    </message>
    <message>
        <source>You have no permission to open {0}, the stick {1}. Install Stagescope&apos;s udev rule; over SSH, also join the group plugdev.</source>
        <translation>Sie haben keine Berechtigung, {0}, den Stick {1}, zu öffnen. Installieren Sie die udev-Regel von Stagescope; treten Sie für SSH auch der Gruppe plugdev bei.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list of numbers such as 123.7,116.3,103.5</source>
        <translation>„{0}“ ist keine Zahlenliste wie 123.7,116.3,103.5</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a shape such as 1,3,224,224</source>
        <translation>„{0}“ ist keine Form wie 1,3,224,224</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form KEY=VALUE</source>
        <translation>„{0}“ hat nicht die Form KEY=VALUE</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form NAME:VALUE</source>
        <translation>„{0}“ hat nicht die Form NAME:VALUE</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not one of {1}</source>
        <translation>„{0}“ ist keines von {1}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not the size of an axis</source>
        <translation>„{0}“ ist keine Achsengröße</translation>
    </message>
    <message>
        <source>a DetectionOutput has the unknown code type {0}</source>
        <translation>ein DetectionOutput hat den unbekannten Codetyp {0}</translation>
    </message>
    <message>
        <source>a blob can only be written after all passes have run</source>
        <translation>ein Blob kann erst geschrieben werden, wenn alle Pässe gelaufen sind</translation>
    </message>
    <message>
        <source>a blob has no source network: run it --on simulator or usb</source>
        <translation>ein Blob hat kein Quellnetz: Führen Sie ihn mit --on simulator oder usb aus</translation>
    </message>
    <message>
        <source>a constant lies outside the blob</source>
        <translation>eine Konstante liegt außerhalb des Blobs</translation>
    </message>
    <message>
        <source>a constant of {0} reaches {1}, which the blob cuts off at FP16&apos;s limit of 65504</source>
        <translation>eine Konstante von {0} erreicht {1}, was der Blob an der FP16-Grenze von 65504 abschneidet</translation>
    </message>
    <message>
        <source>a count of {0} is impossible</source>
        <translation>eine Anzahl von {0} ist unmöglich</translation>
    </message>
    <message>
        <source>a descriptor cannot pool {0}x{1} results of its convolution</source>
        <translation>ein Deskriptor kann nicht {0}x{1} Ergebnisse seiner Faltung poolen</translation>
    </message>
    <message>
        <source>a descriptor in mode {0} cannot make {1} channels from channel {2} on</source>
        <translation>ein Deskriptor im Modus {0} kann nicht {1} Kanäle ab Kanal {2} erzeugen</translation>
    </message>
    <message>
        <source>a descriptor names buffer {0} of {1}</source>
        <translation>ein Deskriptor nennt Puffer {0} von {1}</translation>
    </message>
    <message>
        <source>a descriptor writes to buffer {0}, which is no output</source>
        <translation>ein Deskriptor schreibt in Puffer {0}, der keine Ausgabe ist</translation>
    </message>
    <message>
        <source>a descriptor&apos;s window cannot have a size or step of {0}</source>
        <translation>das Fenster eines Deskriptors kann nicht die Größe oder Schrittweite {0} haben</translation>
    </message>
    <message>
        <source>a dims order of rank {0} cannot take {1} sizes</source>
        <translation>eine Dimensionsreihenfolge vom Rang {0} kann nicht {1} Größen aufnehmen</translation>
    </message>
    <message>
        <source>a fully connected descriptor with {0} inputs and {1} outputs does not continue the sums before it</source>
        <translation>ein vollverbundener Deskriptor mit {0} Eingaben und {1} Ausgaben setzt die Summen davor nicht fort</translation>
    </message>
    <message>
        <source>a hardware stage has no parameters</source>
        <translation>eine Hardware-Stufe hat keine Parameter</translation>
    </message>
    <message>
        <source>a hardware stage is injected into another</source>
        <translation>eine Hardware-Stufe ist in eine andere injiziert</translation>
    </message>
    <message>
        <source>a kernel that spans {0} does not fit an input of {1}, padding included</source>
        <translation>ein Kernel, der {0} überspannt, passt nicht in eine Eingabe von {1}, Padding eingerechnet</translation>
    </message>
    <message>
        <source>a later release of Stagescope saved it as version {0}, and this one reads only up to version {1}; update Stagescope to open it</source>
        <translation>ein neueres Stagescope hat es als Version {0} gespeichert, dieses liest aber nur bis Version {1}; aktualisieren Sie Stagescope, um es zu öffnen</translation>
    </message>
    <message>
        <source>a layer next to it was rewritten</source>
        <translation>eine benachbarte Schicht wurde umgeschrieben</translation>
    </message>
    <message>
        <source>a length of {0} is impossible</source>
        <translation>eine Länge von {0} ist unmöglich</translation>
    </message>
    <message>
        <source>a mean or scale of {0} values does not fit an input of shape {1}: give 1, {2} or {3}</source>
        <translation>ein Mittelwert oder Faktor aus {0} Werten passt nicht zu einer Eingabe der Form {1}: Geben Sie 1, {2} oder {3} an</translation>
    </message>
    <message>
        <source>a packet of {0} bytes does not fit the stream {1}.</source>
        <translation>ein Paket von {0} Bytes passt nicht in den Stream {1}.</translation>
    </message>
    <message>
        <source>a padded plane of {0} bytes exceeds the limit of {1} for pooling</source>
        <translation>eine aufgefüllte Ebene von {0} Bytes überschreitet die Grenze von {1} für Pooling</translation>
    </message>
    <message>
        <source>a part of shape {0} reaches outside a tensor of shape {1}</source>
        <translation>ein Teil der Form {0} reicht über einen Tensor der Form {1} hinaus</translation>
    </message>
    <message>
        <source>a picture can be saved as .svg, .pdf or .png, but not as .{0}</source>
        <translation>ein Bild kann als .svg, .pdf oder .png gespeichert werden, aber nicht als .{0}</translation>
    </message>
    <message>
        <source>a picture cannot be divided by zero</source>
        <translation>ein Bild kann nicht durch null geteilt werden</translation>
    </message>
    <message>
        <source>a plane under 64 rows high is {0} pixels wide, and the engine fails above {1}</source>
        <translation>eine Ebene unter 64 Zeilen Höhe ist {0} Pixel breit, und die Engine versagt über {1}</translation>
    </message>
    <message>
        <source>a port that holds data of shape {0} cannot take shape {1}</source>
        <translation>ein Port, der Daten der Form {0} enthält, kann nicht die Form {1} annehmen</translation>
    </message>
    <message>
        <source>a recurrent cell cannot have the activation &quot;{0}&quot;</source>
        <translation>eine rekurrente Zelle kann nicht die Aktivierung „{0}“ haben</translation>
    </message>
    <message>
        <source>a region at {0} reaches outside a tensor {1}</source>
        <translation>ein Bereich bei {0} reicht über einen Tensor {1} hinaus</translation>
    </message>
    <message>
        <source>a scalar cannot be multiplied as a matrix</source>
        <translation>ein Skalar lässt sich nicht als Matrix multiplizieren</translation>
    </message>
    <message>
        <source>a side of {0} pixels exceeds the limit of {1}</source>
        <translation>eine Seite von {0} Pixeln überschreitet die Grenze von {1}</translation>
    </message>
    <message>
        <source>a slice can have only one ellipsis</source>
        <translation>ein Ausschnitt kann nur eine Ellipse haben</translation>
    </message>
    <message>
        <source>a slice cannot have a step of 0</source>
        <translation>ein Ausschnitt kann nicht die Schrittweite 0 haben</translation>
    </message>
    <message>
        <source>a tensor has its place from the first stage that writes it to the last that reads it</source>
        <translation>ein Tensor hat seinen Platz von der ersten Stufe, die ihn schreibt, bis zur letzten, die ihn liest</translation>
    </message>
    <message>
        <source>a tensor has more axes than the limit of {0}</source>
        <translation>ein Tensor hat mehr Achsen als die Grenze von {0}</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has a dims order of rank {1}</source>
        <translation>ein Tensor vom Rang {0} hat eine Dimensionsreihenfolge vom Rang {1}</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no axis {1}</source>
        <translation>ein Tensor vom Rang {0} hat keine Achse {1}</translation>
    </message>
    <message>
        <source>a tensor of rank {0} has no position {1}</source>
        <translation>ein Tensor vom Rang {0} hat keine Position {1}</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot be reorganised with stride {1}</source>
        <translation>ein Tensor der Form {0} lässt sich nicht mit der Schrittweite {1} umordnen</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot have the strides {1}</source>
        <translation>ein Tensor der Form {0} kann nicht die Strides {1} haben</translation>
    </message>
    <message>
        <source>a tensor of shape {0} cannot take shape {1}</source>
        <translation>ein Tensor der Form {0} kann nicht die Form {1} annehmen</translation>
    </message>
    <message>
        <source>a tensor of shape {0} has too few axes</source>
        <translation>ein Tensor der Form {0} hat zu wenige Achsen</translation>
    </message>
    <message>
        <source>a tensor of shape {0} is impossible, or past the limit of 2 GiB</source>
        <translation>ein Tensor der Form {0} ist unmöglich oder überschreitet die Grenze von 2 GiB</translation>
    </message>
    <message numerus="yes">
        <source>a tensor of shape {1} should have {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;a tensor of shape {1} should have {0} axis&quot;</extracomment>
        <translation>
            <numerusform>ein Tensor der Form {1} sollte {0} Achse haben</numerusform>
            <numerusform>ein Tensor der Form {1} sollte {0} Achsen haben</numerusform>
        </translation>
    </message>
    <message>
        <source>a tensor of unspecified precision has no values</source>
        <translation>ein Tensor ohne festgelegte Genauigkeit hat keine Werte</translation>
    </message>
    <message>
        <source>a tensor of {0} bytes cannot lie at offset {1} of {2}, which has {3} bytes</source>
        <translation>ein Tensor von {0} Bytes kann nicht bei Offset {1} in {2} liegen, das {3} Bytes hat</translation>
    </message>
    <message>
        <source>a tensor {0} cannot be copied into a tensor {1}</source>
        <translation>ein Tensor {0} lässt sich nicht in einen Tensor {1} kopieren</translation>
    </message>
    <message>
        <source>a tensor {0} does not hold packed weights for {1} taps from channel {2} on</source>
        <translation>ein Tensor {0} enthält keine gepackten Gewichte für {1} Kernelpositionen ab Kanal {2}</translation>
    </message>
    <message>
        <source>a tensor {0} has no dimension {1}</source>
        <translation>ein Tensor {0} hat keine Dimension {1}</translation>
    </message>
    <message>
        <source>a tensor&apos;s strides are not constant</source>
        <translation>die Strides eines Tensors sind nicht konstant</translation>
    </message>
    <message>
        <source>a width of {0} exceeds the limit of {1} for a convolution that also pools</source>
        <translation>eine Breite von {0} überschreitet die Grenze von {1} für eine Faltung, die auch poolt</translation>
    </message>
    <message>
        <source>a window cannot slide over a tensor {0}</source>
        <translation>ein Fenster kann nicht über einen Tensor {0} gleiten</translation>
    </message>
    <message numerus="yes">
        <source>a window over {0} axes is not supported</source>
        <extracomment>{0} is the count. Singular: &quot;a window over {0} axis is not supported&quot;</extracomment>
        <translation>
            <numerusform>ein Fenster über {0} Achse wird nicht unterstützt</numerusform>
            <numerusform>ein Fenster über {0} Achsen wird nicht unterstützt</numerusform>
        </translation>
    </message>
    <message>
        <source>all inputs have a batch of {0}, which the device works through item by item</source>
        <translation>alle Eingaben haben einen Batch von {0}, den das Gerät Element für Element abarbeitet</translation>
    </message>
    <message numerus="yes">
        <source>all {0} inputs of {1} are constants, so they are joined now</source>
        <extracomment>{0} is the count. Singular: &quot;the {0} input of {1} is a constant, so it is joined now&quot;</extracomment>
        <translation>
            <numerusform>die {0} Eingabe von {1} ist eine Konstante und wird daher jetzt übernommen</numerusform>
            <numerusform>alle {0} Eingaben von {1} sind Konstanten und werden daher jetzt verkettet</numerusform>
        </translation>
    </message>
    <message>
        <source>an ONNX file says itself where its weights are</source>
        <translation>eine ONNX-Datei gibt selbst an, wo ihre Gewichte liegen</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be cut into blocks of {1}</source>
        <translation>eine Achse der Größe {0} lässt sich nicht in Blöcke von {1} schneiden</translation>
    </message>
    <message>
        <source>an axis of size {0} cannot be split into {1} equal parts</source>
        <translation>eine Achse der Größe {0} lässt sich nicht in {1} gleiche Teile teilen</translation>
    </message>
    <message>
        <source>an input is missing</source>
        <translation>eine Eingabe fehlt</translation>
    </message>
    <message numerus="yes">
        <source>an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;an input or a sum of {1} passes FP16&apos;s limit of 65504, so {0} of {2} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>eine Eingabe oder Summe von {1} überschreitet die FP16-Grenze von 65504; daher ist {0} von {2} Werten nicht endlich</numerusform>
            <numerusform>eine Eingabe oder Summe von {1} überschreitet die FP16-Grenze von 65504; daher sind {0} von {2} Werten nicht endlich</numerusform>
        </translation>
    </message>
    <message>
        <source>an input that it needs is left out</source>
        <translation>eine benötigte Eingabe ist ausgelassen</translation>
    </message>
    <message>
        <source>an option names the port {0}, but there are only {1}</source>
        <translation>eine Option nennt den Port {0}, es gibt aber nur {1}</translation>
    </message>
    <message>
        <source>an option names {0}, but it can only name {1}</source>
        <translation>eine Option nennt {0}, kann aber nur {1} nennen</translation>
    </message>
    <message>
        <source>another edge leads to the same port</source>
        <translation>eine andere Kante führt zum selben Port</translation>
    </message>
    <message>
        <source>another layer has id {0} too</source>
        <translation>eine andere Schicht hat ebenfalls die ID {0}</translation>
    </message>
    <message>
        <source>answering the first PING</source>
        <translation>beim Beantworten des ersten PING</translation>
    </message>
    <message>
        <source>attribute {0} is &quot;{1}&quot;, but should be one of: {2}</source>
        <translation>Attribut {0} ist „{1}“, sollte aber eines von diesen sein: {2}</translation>
    </message>
    <message>
        <source>attribute {0} is missing</source>
        <translation>Attribut {0} fehlt</translation>
    </message>
    <message>
        <source>attribute {0} should be a number, but is &quot;{1}&quot;</source>
        <translation>Attribut {0} sollte eine Zahl sein, ist aber „{1}“</translation>
    </message>
    <message>
        <source>attribute {0} should be a whole number, but is &quot;{1}&quot;</source>
        <translation>Attribut {0} sollte eine ganze Zahl sein, ist aber „{1}“</translation>
    </message>
    <message>
        <source>attribute {0} should be true or false, but is &quot;{1}&quot;</source>
        <translation>Attribut {0} sollte true oder false sein, ist aber „{1}“</translation>
    </message>
    <message>
        <source>before any pass has run, {0} is {1} off the expected tensor</source>
        <translation>schon vor dem ersten Pass weicht {0} um {1} vom erwarteten Tensor ab</translation>
    </message>
    <message>
        <source>bias {0} fused into the convolution {1}</source>
        <translation>Bias {0} wurde mit der Faltung {1} verschmolzen</translation>
    </message>
    <message>
        <source>bias {0} fused into the fully connected layer {1}</source>
        <translation>Bias {0} wurde mit der vollverbundenen Schicht {1} verschmolzen</translation>
    </message>
    <message>
        <source>both sides of {0} now have the same type</source>
        <translation>beide Seiten von {0} haben jetzt denselben Typ</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>cannot open the project {0}: {1}</source>
        <translation>das Projekt {0} kann nicht geöffnet werden: {1}</translation>
    </message>
    <message>
        <source>cannot read the blob {0}: {1}</source>
        <translation>der Blob {0} kann nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>cannot read {0} as a picture: {1}</source>
        <translation>{0} kann nicht als Bild gelesen werden: {1}</translation>
    </message>
    <message>
        <source>cannot read {0} in {1}: {2}</source>
        <translation>{0} in {1} kann nicht gelesen werden: {2}</translation>
    </message>
    <message>
        <source>cannot read {0}: {1}</source>
        <translation>{0} kann nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>cannot write to standard output: {0}</source>
        <translation>in die Standardausgabe kann nicht geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>cannot write {0}: {1}</source>
        <translation>{0} kann nicht geschrieben werden: {1}</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>beim Schließen</translation>
    </message>
    <message>
        <source>constant {0} has no values</source>
        <translation>Konstante {0} hat keine Werte</translation>
    </message>
    <message>
        <source>constant {0} has {1} bytes instead of {2}</source>
        <translation>Konstante {0} hat {1} Bytes statt {2}</translation>
    </message>
    <message>
        <source>data {0} cannot be a view of itself</source>
        <translation>die Daten {0} können keine Sicht auf sich selbst sein</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while a stage uses it</source>
        <translation>die Daten {0} lassen sich nicht entfernen, solange eine Stufe sie verwendet</translation>
    </message>
    <message>
        <source>dims order {0} cannot become {1}</source>
        <translation>die Dimensionsreihenfolge {0} kann nicht zu {1} werden</translation>
    </message>
    <message>
        <source>dims order {0} has no dimension {1}</source>
        <translation>die Dimensionsreihenfolge {0} hat keine Dimension {1}</translation>
    </message>
    <message numerus="yes">
        <source>each SHAVE needs a CMX slice: with {0} slices the nearest valid number of SHAVEs is {0}</source>
        <extracomment>{0} is the count. Singular: &quot;each SHAVE needs a CMX slice: with {0} slice the nearest valid number of SHAVEs is {0}&quot;</extracomment>
        <translation>
            <numerusform>jeder SHAVE braucht einen CMX-Slice: Mit {0} Slice ist die nächste gültige Zahl von SHAVEs {0}</numerusform>
            <numerusform>jeder SHAVE braucht einen CMX-Slice: Mit {0} Slices ist die nächste gültige Zahl von SHAVEs {0}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>each of its {0} output planes is a sum of up to {1} two-dimensional convolutions, which the hardware can run</source>
        <extracomment>{0} is the count. Singular: &quot;its {0} output plane is a sum of up to {1} two-dimensional convolutions, which the hardware can run&quot;</extracomment>
        <translation>
            <numerusform>ihre {0} Ausgabeebene ist eine Summe von bis zu {1} zweidimensionalen Faltungen, die die Hardware ausführen kann</numerusform>
            <numerusform>jede ihrer {0} Ausgabeebenen ist eine Summe von bis zu {1} zweidimensionalen Faltungen, die die Hardware ausführen kann</numerusform>
        </translation>
    </message>
    <message>
        <source>element type &quot;{0}&quot; is not supported</source>
        <translation>der Elementtyp „{0}“ wird nicht unterstützt</translation>
    </message>
    <message>
        <source>expected and observed tensors belong to one input, not to a folder of them</source>
        <translation>erwartete und beobachtete Tensoren gehören zu einer Eingabe, nicht zu einem Ordner davon</translation>
    </message>
    <message>
        <source>expected tensors</source>
        <translation>erwarteten Tensoren</translation>
    </message>
    <message>
        <source>extract needs --from LAYER and -o OUT.xml</source>
        <translation>extract braucht --from LAYER und -o OUT.xml</translation>
    </message>
    <message>
        <source>extract needs the network&apos;s IR: a blob has no layers</source>
        <translation>extract braucht die IR des Netzes: Ein Blob hat keine Schichten</translation>
    </message>
    <message>
        <source>given the same inputs, the device&apos;s result for stage {0} ({1}) is {2} off the simulator&apos;s</source>
        <translation>bei gleichen Eingaben weicht das Ergebnis des Geräts für Stufe {0} ({1}) um {2} von dem des Simulators ab</translation>
    </message>
    <message>
        <source>graphs are nested deeper than the limit of {0}</source>
        <translation>Graphen sind tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>hardware stage {0} needs it in CMX</source>
        <translation>Hardware-Stufe {0} braucht ihn im CMX</translation>
    </message>
    <message>
        <source>hardware stage {0} reads faster from CMX, and there is room</source>
        <translation>Hardware-Stufe {0} liest aus dem CMX schneller, und es ist Platz</translation>
    </message>
    <message>
        <source>hardware stage {0} writes to CMX, where all of {1} may not fit</source>
        <translation>Hardware-Stufe {0} schreibt ins CMX, wo {1} vielleicht nicht ganz hineinpasst</translation>
    </message>
    <message>
        <source>in stage {0}, {1}</source>
        <translation>in Stufe {0}: {1}</translation>
    </message>
    <message>
        <source>index {0} is outside an axis of size {1}</source>
        <translation>Index {0} liegt außerhalb einer Achse der Größe {1}</translation>
    </message>
    <message>
        <source>indices of shape {0} do not fit data of shape {1}</source>
        <translation>Indizes der Form {0} passen nicht zu Daten der Form {1}</translation>
    </message>
    <message>
        <source>infinitely far</source>
        <translation>unendlich viel</translation>
    </message>
    <message>
        <source>input {0} cannot be divided by zero</source>
        <translation>Eingabe {0} kann nicht durch null geteilt werden</translation>
    </message>
    <message>
        <source>input {0} has been given no values</source>
        <translation>Eingabe {0} hat keine Werte erhalten</translation>
    </message>
    <message>
        <source>input {0} has no elements</source>
        <translation>Eingabe {0} hat keine Elemente</translation>
    </message>
    <message>
        <source>input {0} has no mean for channel {1}</source>
        <translation>Eingabe {0} hat keinen Mittelwert für Kanal {1}</translation>
    </message>
    <message>
        <source>input {0} has open dimensions ({1}); give all its sizes with --shape {0}=...</source>
        <translation>Eingabe {0} hat offene Dimensionen ({1}); geben Sie alle Größen mit --shape {0}=... an</translation>
    </message>
    <message>
        <source>input {0} has the shape {1}; the network wants {2}</source>
        <translation>Eingabe {0} hat die Form {1}; das Netz erwartet {2}</translation>
    </message>
    <message>
        <source>input {0} is missing; the network wants {1}</source>
        <translation>Eingabe {0} fehlt; das Netz erwartet {1}</translation>
    </message>
    <message>
        <source>input {0} is not a floating tensor with channels, so it cannot be preprocessed</source>
        <translation>Eingabe {0} ist kein Gleitkommatensor mit Kanälen und lässt sich daher nicht vorverarbeiten</translation>
    </message>
    <message>
        <source>input {0} should hold one value</source>
        <translation>Eingabe {0} sollte einen Wert enthalten</translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels, but {2} values are given for them</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel, but {2} values are given for them&quot;</extracomment>
        <translation>
            <numerusform>Eingabe {1} hat {0} Kanal, aber dafür sind {2} Werte angegeben</numerusform>
            <numerusform>Eingabe {1} hat {0} Kanäle, aber dafür sind {2} Werte angegeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>input {1} has {0} channels; only 3 can be reversed</source>
        <extracomment>{0} is the count. Singular: &quot;input {1} has {0} channel; only 3 can be reversed&quot;</extracomment>
        <translation>
            <numerusform>Eingabe {1} hat {0} Kanal; nur 3 lassen sich umkehren</numerusform>
            <numerusform>Eingabe {1} hat {0} Kanäle; nur 3 lassen sich umkehren</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs, outputs and constants lie end to end, in the order in which they were made</source>
        <translation>Eingaben, Ausgaben und Konstanten liegen aneinander, in der Reihenfolge ihrer Entstehung</translation>
    </message>
    <message>
        <source>it answered with the error status {0}.</source>
        <translation>er hat mit dem Fehlerstatus {0} geantwortet.</translation>
    </message>
    <message>
        <source>it asked for a reset.</source>
        <translation>er hat ein Zurücksetzen verlangt.</translation>
    </message>
    <message>
        <source>it asks for {0} of {1} values</source>
        <translation>verlangt werden {0} von {1} Werten</translation>
    </message>
    <message>
        <source>it averages the whole {0}x{1} plane, for which the SHAVEs have a faster routine</source>
        <translation>sie mittelt die ganze {0}x{1}-Ebene, wofür die SHAVEs eine schnellere Routine haben</translation>
    </message>
    <message>
        <source>it cannot give the blob the SHAVEs and CMX slices that it wants. Compile with fewer: --shaves and --cmx-slices.</source>
        <translation>er kann dem Blob die verlangten SHAVEs und CMX-Slices nicht geben. Kompilieren Sie mit weniger: --shaves und --cmx-slices.</translation>
    </message>
    <message>
        <source>it cannot take the batch of {0}</source>
        <translation>sie kann den Batch von {0} nicht verarbeiten</translation>
    </message>
    <message>
        <source>it cannot use the hardware: {0}</source>
        <translation>sie kann die Hardware nicht nutzen: {0}</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1} in each turn of {2}</source>
        <translation>sie berechnet die {0}-Schicht {1} in jedem Durchlauf von {2}</translation>
    </message>
    <message>
        <source>it computes the {0} layer {1}</source>
        <translation>sie berechnet die {0}-Schicht {1}</translation>
    </message>
    <message>
        <source>it crops the batch, which the stick runs item by item</source>
        <translation>sie beschneidet den Batch, den der Stick Element für Element ausführt</translation>
    </message>
    <message>
        <source>it does not give its version</source>
        <translation>die Version ist nicht angegeben</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>es wurde kein Grund genannt</translation>
    </message>
    <message>
        <source>it gave the stream {0} an id that is taken.</source>
        <translation>er hat dem Stream {0} eine schon vergebene ID gegeben.</translation>
    </message>
    <message numerus="yes">
        <source>it gives {0} bounds for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it gives {0} bound for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>sie gibt {0} Grenze für {1} Achsen an</numerusform>
            <numerusform>sie gibt {0} Grenzen für {1} Achsen an</numerusform>
        </translation>
    </message>
    <message>
        <source>it had a single descriptor, and MYRIAD_HW_EXTRA_SPLIT asks for more</source>
        <translation>sie hatte einen einzigen Deskriptor, und MYRIAD_HW_EXTRA_SPLIT verlangt mehr</translation>
    </message>
    <message>
        <source>it has a batch of {0}</source>
        <translation>die Batchgröße ist {0}</translation>
    </message>
    <message>
        <source>it has been given no values</source>
        <translation>sie hat keine Werte erhalten</translation>
    </message>
    <message>
        <source>it has more than {0} inputs or outputs</source>
        <translation>er hat mehr als {0} Ein- oder Ausgaben</translation>
    </message>
    <message>
        <source>it has no body</source>
        <translation>sie hat keinen Rumpf</translation>
    </message>
    <message>
        <source>it has no input {0}</source>
        <translation>sie hat keine Eingabe {0}</translation>
    </message>
    <message>
        <source>it has no layers</source>
        <translation>es gibt keine Schichten</translation>
    </message>
    <message>
        <source>it has no memory for the stream {0}, of {1} bytes.</source>
        <translation>er hat keinen Speicher für den Stream {0} von {1} Bytes.</translation>
    </message>
    <message>
        <source>it has no output {0}</source>
        <translation>sie hat keine Ausgabe {0}</translation>
    </message>
    <message>
        <source>it has no prior boxes</source>
        <translation>sie hat keine Prior-Boxen</translation>
    </message>
    <message>
        <source>it has no weights</source>
        <translation>sie hat keine Gewichte</translation>
    </message>
    <message>
        <source>it has no {0}</source>
        <translation>ihr fehlt {0}</translation>
    </message>
    <message>
        <source>it has the unknown code_type {0}</source>
        <translation>sie hat den unbekannten code_type {0}</translation>
    </message>
    <message>
        <source>it has the unknown mode {0}</source>
        <translation>sie hat den unbekannten Modus {0}</translation>
    </message>
    <message>
        <source>it has the unknown post-operation {0}</source>
        <translation>sie hat die unbekannte Folgeoperation {0}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs, but its need is {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE, but its need is {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} SHAVE, aber ihr Bedarf ist {1}</numerusform>
            <numerusform>sie hat {0} SHAVEs, aber ihr Bedarf ist {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} box coordinates for {1} priors</source>
        <translation>sie hat {0} Boxkoordinaten für {1} Prior-Boxen</translation>
    </message>
    <message>
        <source>it has {0} bytes, but its shape needs {1}</source>
        <translation>er hat {0} Bytes, aber seine Form braucht {1}</translation>
    </message>
    <message>
        <source>it has {0} confidences for {1} priors and {2} classes</source>
        <translation>sie hat {0} Konfidenzen für {1} Prior-Boxen und {2} Klassen</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs 3 or 5</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs 3 or 5&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Eingabe, braucht aber 3 oder 5</numerusform>
            <numerusform>sie hat {0} Eingaben, braucht aber 3 oder 5</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but needs at least {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but needs at least {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Eingabe, braucht aber mindestens {1}</numerusform>
            <numerusform>sie hat {0} Eingaben, braucht aber mindestens {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} inputs, but takes {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} input, but takes {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Eingabe, nimmt aber {1}</numerusform>
            <numerusform>sie hat {0} Eingaben, nimmt aber {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} layers, past the limit of {1}</source>
        <translation>es gibt {0} Schichten, mehr als die Grenze von {1}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} lengths for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} length for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Länge für einen Batch von {1}</numerusform>
            <numerusform>sie hat {0} Längen für einen Batch von {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} offsets for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} offset for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Offset für {1} Achsen</numerusform>
            <numerusform>sie hat {0} Offsets für {1} Achsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} outputs, but gives {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} output, but gives {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Ausgabe, liefert aber {1}</numerusform>
            <numerusform>sie hat {0} Ausgaben, liefert aber {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} stages, and the limit is {1}</source>
        <translation>er hat {0} Stufen, und die Grenze ist {1}</translation>
    </message>
    <message>
        <source>it has {0} values, but its shape needs {1}</source>
        <translation>die Zahl seiner Werte ist {0}, aber seine Form braucht {1}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights for {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight for {1} channels&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Gewicht für {1} Kanäle</numerusform>
            <numerusform>sie hat {0} Gewichte für {1} Kanäle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} weights, but needs {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} weight, but needs {1}&quot;</extracomment>
        <translation>
            <numerusform>sie hat {0} Gewicht, braucht aber {1}</numerusform>
            <numerusform>sie hat {0} Gewichte, braucht aber {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it holds a result of layer {0}</source>
        <translation>er enthält ein Ergebnis der Schicht {0}</translation>
    </message>
    <message>
        <source>it holds pickled objects, and not those of a dump of cross_check_tool</source>
        <translation>es enthält Pickle-Objekte, und zwar nicht die eines Dumps von cross_check_tool</translation>
    </message>
    <message>
        <source>it holds the loop {0}, but the stick cannot nest loops</source>
        <translation>sie enthält die Schleife {0}, aber der Stick kann Schleifen nicht verschachteln</translation>
    </message>
    <message>
        <source>it holds too many streams open.</source>
        <translation>er hält zu viele Streams offen.</translation>
    </message>
    <message>
        <source>it is a constant of the network</source>
        <translation>er ist eine Konstante des Netzes</translation>
    </message>
    <message>
        <source>it is a depthwise deconvolution</source>
        <translation>sie ist eine kanalweise Entfaltung</translation>
    </message>
    <message>
        <source>it is an input of the network</source>
        <translation>er ist eine Eingabe des Netzes</translation>
    </message>
    <message>
        <source>it is an input or output of the blob</source>
        <translation>er ist eine Ein- oder Ausgabe des Blobs</translation>
    </message>
    <message>
        <source>it is an output of the network</source>
        <translation>er ist eine Ausgabe des Netzes</translation>
    </message>
    <message>
        <source>it is both dilated and depthwise</source>
        <translation>sie ist sowohl dilatiert als auch kanalweise</translation>
    </message>
    <message>
        <source>it is cut short: it has {0} of its {1} bytes</source>
        <translation>er ist unvollständig: Er hat {0} seiner {1} Bytes</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>die Daten sind beschädigt</translation>
    </message>
    <message>
        <source>it is dilated and has a batch of {0}</source>
        <translation>sie ist dilatiert und hat einen Batch von {0}</translation>
    </message>
    <message>
        <source>it is dilated and its data is not in NCHW order</source>
        <translation>sie ist dilatiert, und ihre Daten sind nicht in der Reihenfolge NCHW</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is in training mode</source>
        <translation>der Trainingsmodus ist eingeschaltet</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>die Datei ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>it is not a NumPy array</source>
        <translation>es ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>it is not an ONNX file, or it is cut short or damaged</source>
        <translation>es ist keine ONNX-Datei, oder sie ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>it is not an OpenVINO IR: its root element is &lt;{0}&gt;, not &lt;net&gt;</source>
        <translation>es ist keine OpenVINO-IR: Das Wurzelelement ist &lt;{0}&gt;, nicht &lt;net&gt;</translation>
    </message>
    <message>
        <source>it is not valid JSON at line {0}: {1}</source>
        <translation>ungültiges JSON in Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>it is of opset {0}, and is supported from opset {1} on</source>
        <translation>der Operator stammt aus Opset {0} und wird ab Opset {1} unterstützt</translation>
    </message>
    <message>
        <source>it is out of memory. Try --streams 1, a smaller --shape, or cut the network with --output.</source>
        <translation>sein Speicher ist voll. Versuchen Sie --streams 1 oder ein kleineres --shape, oder schneiden Sie das Netz mit --output ab.</translation>
    </message>
    <message>
        <source>it is part of the network as it was read</source>
        <translation>dies gehört zum Netz, wie es gelesen wurde</translation>
    </message>
    <message>
        <source>it is stage {0} of the blob</source>
        <translation>sie ist Stufe {0} des Blobs</translation>
    </message>
    <message>
        <source>it is too short for an array of shape {0}</source>
        <translation>die Daten sind zu kurz für ein Array der Form {0}</translation>
    </message>
    <message>
        <source>it keeps sending requests and takes no responses.</source>
        <translation>er sendet fortwährend Anfragen und nimmt keine Antworten an.</translation>
    </message>
    <message numerus="yes">
        <source>it makes {0} elements of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it makes {0} element of {1}&quot;</extracomment>
        <translation>
            <numerusform>sie macht {0} Element aus {1}</numerusform>
            <numerusform>sie macht {0} Elemente aus {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it names an axis twice</source>
        <translation>sie nennt eine Achse zweimal</translation>
    </message>
    <message>
        <source>it names no model in the field model.path</source>
        <translation>im Feld model.path ist kein Modell genannt</translation>
    </message>
    <message>
        <source>it needs {0} bytes from offset {1}, but {2} has only {3}</source>
        <translation>er braucht {0} Bytes ab Offset {1}, aber {2} hat nur {3}</translation>
    </message>
    <message>
        <source>it needs {0} in order {1}, not {2}</source>
        <translation>sie braucht {0} in der Reihenfolge {1}, nicht {2}</translation>
    </message>
    <message numerus="yes">
        <source>it needs {0} inputs</source>
        <extracomment>{0} is the count. Singular: &quot;it needs {0} input&quot;</extracomment>
        <translation>
            <numerusform>sie braucht {0} Eingabe</numerusform>
            <numerusform>sie braucht {0} Eingaben</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs {0} with strides {1}, not {2}</source>
        <translation>sie braucht {0} mit den Strides {1}, nicht {2}</translation>
    </message>
    <message numerus="yes">
        <source>it pools each plane on its own, which the hardware can do, and then up to {0} planes together</source>
        <extracomment>{0} is the count. Singular: &quot;it pools each plane on its own, which the hardware can do, and then up to {0} plane together&quot;</extracomment>
        <translation>
            <numerusform>sie poolt jede Ebene für sich, was die Hardware kann, und dann bis zu {0} Ebene zusammen</numerusform>
            <numerusform>sie poolt jede Ebene für sich, was die Hardware kann, und dann bis zu {0} Ebenen zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>it refused {0}.</source>
        <translation>er hat {0} abgelehnt.</translation>
    </message>
    <message>
        <source>it released more than it was sent.</source>
        <translation>er hat mehr freigegeben, als ihm gesendet wurde.</translation>
    </message>
    <message>
        <source>it runs on SHAVEs, because {0}</source>
        <translation>sie läuft auf SHAVEs, denn {0}</translation>
    </message>
    <message>
        <source>it runs on the SHAVEs: {0}</source>
        <translation>sie läuft auf den SHAVEs: {0}</translation>
    </message>
    <message numerus="yes">
        <source>it runs on the hardware engine, {1} inputs and {0} outputs at a time</source>
        <extracomment>{0} is the count. Singular: &quot;it runs on the hardware engine, {1} inputs and {0} output at a time&quot;</extracomment>
        <translation>
            <numerusform>sie läuft auf der Hardware-Engine, mit jeweils {1} Eingaben und {0} Ausgabe</numerusform>
            <numerusform>sie läuft auf der Hardware-Engine, mit jeweils {1} Eingaben und {0} Ausgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>it seems to hang (the watchdog&apos;s pings timed out).</source>
        <translation>er scheint zu hängen (Zeitüberschreitung bei den Pings des Watchdogs).</translation>
    </message>
    <message>
        <source>it seems to hang (timed out after {0} s with no answer).</source>
        <translation>er scheint zu hängen (Zeitüberschreitung nach {0} s ohne Antwort).</translation>
    </message>
    <message>
        <source>it sent READ, which never goes over the wire.</source>
        <translation>er hat READ gesendet, das nie über die Leitung geht.</translation>
    </message>
    <message>
        <source>it sent a packet of {0} bytes, for which the stream {1} has no room.</source>
        <translation>er hat ein Paket von {0} Bytes gesendet, für das der Stream {1} keinen Platz hat.</translation>
    </message>
    <message>
        <source>it sent a response to {0}, which was not asked.</source>
        <translation>er hat eine Antwort auf {0} gesendet, das nicht angefragt war.</translation>
    </message>
    <message>
        <source>it sent an event of the unknown type {0}.</source>
        <translation>er hat ein Ereignis des unbekannten Typs {0} gesendet.</translation>
    </message>
    <message>
        <source>it sent more bytes than it had announced.</source>
        <translation>er hat mehr Bytes gesendet als angekündigt.</translation>
    </message>
    <message>
        <source>it sent {0} for the unknown stream {1}.</source>
        <translation>er hat {0} für den unbekannten Stream {1} gesendet.</translation>
    </message>
    <message>
        <source>it should have one blob</source>
        <translation>sie sollte einen Blob haben</translation>
    </message>
    <message>
        <source>it should have one output port</source>
        <translation>sie sollte einen Ausgangsport haben</translation>
    </message>
    <message>
        <source>it shows {0} to the host</source>
        <translation>sie zeigt {0} dem Host</translation>
    </message>
    <message>
        <source>it slices more than 32 axes</source>
        <translation>sie schneidet mehr als 32 Achsen</translation>
    </message>
    <message>
        <source>it stays a deconvolution: {0}</source>
        <translation>sie bleibt eine Entfaltung: {0}</translation>
    </message>
    <message>
        <source>it stays in DDR, or else {0}</source>
        <translation>er bleibt im DDR; sonst gälte: {0}</translation>
    </message>
    <message numerus="yes">
        <source>it turns {0} elements into {1}</source>
        <extracomment>{0} is the count. Singular: &quot;it turns {0} element into {1}&quot;</extracomment>
        <translation>
            <numerusform>sie macht aus {0} Element {1}</numerusform>
            <numerusform>sie macht aus {0} Elementen {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it wants more than 2 GiB of memory</source>
        <translation>er verlangt mehr als 2 GiB Speicher</translation>
    </message>
    <message numerus="yes">
        <source>it wants {0} SHAVEs and {1} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;it wants {0} SHAVE and {1} CMX slices&quot;</extracomment>
        <translation>
            <numerusform>er verlangt {0} SHAVE und {1} CMX-Slices</numerusform>
            <numerusform>er verlangt {0} SHAVEs und {1} CMX-Slices</numerusform>
        </translation>
    </message>
    <message>
        <source>it was unplugged, or it disconnected because it crashed or lost power. Plug it in again, if possible through a powered hub.</source>
        <translation>er wurde abgezogen oder hat sich wegen eines Absturzes oder Stromausfalls getrennt. Stecken Sie ihn wieder ein, möglichst über einen Hub mit Netzteil.</translation>
    </message>
    <message>
        <source>it would need {0} bytes of scratch memory</source>
        <translation>sie bräuchte {0} Bytes Hilfsspeicher</translation>
    </message>
    <message>
        <source>its alt_width asks for rows of {0} instead of {1}</source>
        <translation>ihr alt_width verlangt Zeilen von {0} statt {1}</translation>
    </message>
    <message>
        <source>its attribute {0} has the wrong type</source>
        <translation>das Attribut {0} hat den falschen Typ</translation>
    </message>
    <message>
        <source>its attribute {0} is {1}, which does not fit 32 bits</source>
        <translation>ihr Attribut {0} ist {1}, was nicht in 32 Bit passt</translation>
    </message>
    <message>
        <source>its axes must be a constant list of at most {0} numbers</source>
        <translation>ihre Achsen müssen eine konstante Liste von höchstens {0} Zahlen sein</translation>
    </message>
    <message>
        <source>its axis must be one number</source>
        <translation>ihre Achse muss eine einzelne Zahl sein</translation>
    </message>
    <message>
        <source>its blank index must be one number</source>
        <translation>ihr Blank-Index muss eine einzelne Zahl sein</translation>
    </message>
    <message>
        <source>its body has the {0} layer {1}: {2}</source>
        <translation>ihr Rumpf enthält die {0}-Schicht {1}: {2}</translation>
    </message>
    <message>
        <source>its body has too few outputs</source>
        <translation>der Rumpf hat zu wenige Ausgaben</translation>
    </message>
    <message>
        <source>its boxes and variances are {0} values, but its output is {1}</source>
        <translation>ihre Boxen und Varianzen sind {0} Werte, aber ihre Ausgabe ist {1}</translation>
    </message>
    <message>
        <source>its data has no batch dimension</source>
        <translation>ihre Daten haben keine Batch-Dimension</translation>
    </message>
    <message>
        <source>its depth {0} does not fit its output</source>
        <translation>ihre Tiefe {0} passt nicht zu ihrer Ausgabe</translation>
    </message>
    <message>
        <source>its equation does not fit its inputs</source>
        <translation>ihre Gleichung passt nicht zu ihren Eingaben</translation>
    </message>
    <message>
        <source>its factor along {0} is not positive</source>
        <translation>ihr Faktor entlang {0} ist nicht positiv</translation>
    </message>
    <message>
        <source>its field &quot;format&quot; is not &quot;{0}&quot;</source>
        <translation>das Feld „format“ ist nicht „{0}“</translation>
    </message>
    <message>
        <source>its header has no {0}</source>
        <translation>im Header fehlt {0}</translation>
    </message>
    <message>
        <source>its header is cut short</source>
        <translation>der Header ist unvollständig</translation>
    </message>
    <message>
        <source>its input and output differ in size</source>
        <translation>ihre Ein- und Ausgabe sind verschieden groß</translation>
    </message>
    <message numerus="yes">
        <source>its input does not hold {0} steps for a batch of {1}</source>
        <extracomment>{0} is the count. Singular: &quot;its input does not hold {0} step for a batch of {1}&quot;</extracomment>
        <translation>
            <numerusform>ihre Eingabe enthält nicht {0} Schritt für einen Batch von {1}</numerusform>
            <numerusform>ihre Eingabe enthält nicht {0} Schritte für einen Batch von {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>its input has rank {0}, but must have rank 2</source>
        <translation>ihre Eingabe hat Rang {0}, muss aber Rang 2 haben</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick normalises only ranks 3 and 4</source>
        <translation>ihre Eingabe hat Rang {0}, aber der Stick normalisiert nur die Ränge 3 und 4</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick pads only ranks 3 and 4</source>
        <translation>ihre Eingabe hat Rang {0}, aber der Stick füllt nur die Ränge 3 und 4 auf</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick resizes only ranks 3 and 4</source>
        <translation>ihre Eingabe hat Rang {0}, aber der Stick ändert die Größe nur bei den Rängen 3 und 4</translation>
    </message>
    <message>
        <source>its input is empty</source>
        <translation>ihre Eingabe ist leer</translation>
    </message>
    <message>
        <source>its input k is empty</source>
        <translation>ihre Eingabe k ist leer</translation>
    </message>
    <message>
        <source>its input must have rank 3, with time on axis 0 or 1</source>
        <translation>ihre Eingabe muss Rang 3 haben, mit der Zeit auf Achse 0 oder 1</translation>
    </message>
    <message>
        <source>its input {0} has rank {1}, but the stick multiplies only ranks 2 to 4</source>
        <translation>ihre Eingabe {0} hat Rang {1}, aber der Stick multipliziert nur die Ränge 2 bis 4</translation>
    </message>
    <message>
        <source>its input {0} is {1}, but it accepts only {2}</source>
        <translation>ihre Eingabe {0} ist {1}, sie nimmt aber nur {2} an</translation>
    </message>
    <message>
        <source>its input {0} must be a constant</source>
        <translation>ihre Eingabe {0} muss eine Konstante sein</translation>
    </message>
    <message>
        <source>its inputs give it both {0} and {1} turns</source>
        <translation>ihre Eingaben ergeben sowohl {0} als auch {1} Durchläufe</translation>
    </message>
    <message>
        <source>its inputs or outputs are not numbered in turn</source>
        <translation>seine Ein- oder Ausgaben sind nicht fortlaufend nummeriert</translation>
    </message>
    <message>
        <source>its kernel is dilated by {0}x{1}, and MYRIAD_HW_DILATION is off</source>
        <translation>ihr Kernel ist um {0}x{1} dilatiert, und MYRIAD_HW_DILATION ist aus</translation>
    </message>
    <message>
        <source>its kernel is dilated or its output is padded</source>
        <translation>ihr Kernel ist dilatiert, oder ihre Ausgabe wird aufgefüllt</translation>
    </message>
    <message>
        <source>its kernel of {0}x{1} is over the hardware&apos;s limit of {2}</source>
        <translation>ihr Kernel von {0}x{1} liegt über der Hardware-Grenze von {2}</translation>
    </message>
    <message>
        <source>its mean is for &quot;{0}&quot;, which is not an input</source>
        <translation>der Mittelwert gilt für „{0}“, was keine Eingabe ist</translation>
    </message>
    <message>
        <source>its need for SHAVEs is {0}, and it gets {1} of {2}</source>
        <translation>ihr Bedarf an SHAVEs ist {0}, und sie erhält {1} von {2}</translation>
    </message>
    <message numerus="yes">
        <source>its order has {0} entries for {1} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its order has {0} entry for {1} axes&quot;</extracomment>
        <translation>
            <numerusform>ihre Reihenfolge hat {0} Eintrag für {1} Achsen</numerusform>
            <numerusform>ihre Reihenfolge hat {0} Einträge für {1} Achsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its output has no room for {0} detections of 7 values</source>
        <extracomment>{0} is the count. Singular: &quot;its output has no room for {0} detection of 7 values&quot;</extracomment>
        <translation>
            <numerusform>ihre Ausgabe hat keinen Platz für {0} Erkennung mit 7 Werten</numerusform>
            <numerusform>ihre Ausgabe hat keinen Platz für {0} Erkennungen mit je 7 Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>its output has size {0} along {1}, but over three axes the stick rounds down, to {2}</source>
        <translation>ihre Ausgabe hat entlang {1} die Größe {0}, aber über drei Achsen rundet der Stick ab, auf {2}</translation>
    </message>
    <message>
        <source>its output has {0} axes, past the limit of {1}</source>
        <translation>ihre Ausgabe hat {0} Achsen, mehr als die Grenze von {1}</translation>
    </message>
    <message>
        <source>its output {0} is missing, or nothing reads it</source>
        <translation>ihre Ausgabe {0} fehlt, oder nichts liest sie</translation>
    </message>
    <message>
        <source>its output {0} is {1}, but it gives only {2}</source>
        <translation>ihre Ausgabe {0} ist {1}, sie liefert aber nur {2}</translation>
    </message>
    <message numerus="yes">
        <source>its output {1} is not a batch of {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;its output {1} is not a batch of {0} value&quot;</extracomment>
        <translation>
            <numerusform>ihre Ausgabe {1} ist kein Batch aus je {0} Wert</numerusform>
            <numerusform>ihre Ausgabe {1} ist kein Batch aus je {0} Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>its outputs have at most {0} elements</source>
        <translation>ihre Ausgaben haben höchstens {0} Elemente</translation>
    </message>
    <message>
        <source>its padding differs between opposite sides</source>
        <translation>ihr Padding ist auf gegenüberliegenden Seiten verschieden</translation>
    </message>
    <message>
        <source>its padding is as large as its kernel</source>
        <translation>ihr Padding ist so groß wie ihr Kernel</translation>
    </message>
    <message>
        <source>its padding is not a multiple of its dilation</source>
        <translation>ihr Padding ist kein Vielfaches ihrer Dilatation</translation>
    </message>
    <message>
        <source>its parameters make {0} = {1}, but its output is {2}</source>
        <translation>ihre Parameter ergeben {0} = {1}, aber ihre Ausgabe ist {2}</translation>
    </message>
    <message>
        <source>its parts add up to {0}, but the axis has size {1}</source>
        <translation>ihre Teile ergeben zusammen {0}, aber die Achse hat die Größe {1}</translation>
    </message>
    <message>
        <source>its pool-method is &quot;{0}&quot;, not max or avg</source>
        <translation>ihre pool-method ist „{0}“, nicht max oder avg</translation>
    </message>
    <message>
        <source>its port map leaves no turn to run</source>
        <translation>ihre Port-Zuordnung lässt keinen Durchlauf übrig</translation>
    </message>
    <message>
        <source>its port map names layer {0}, which is not a {1}</source>
        <translation>ihre Port-Zuordnung nennt die Schicht {0}, die kein {1} ist</translation>
    </message>
    <message>
        <source>its port map names port {0}, which it does not have</source>
        <translation>ihre Port-Zuordnung nennt den Port {0}, den sie nicht hat</translation>
    </message>
    <message>
        <source>its port map should name each output once</source>
        <translation>ihre Port-Zuordnung sollte jede Ausgabe einmal nennen</translation>
    </message>
    <message>
        <source>its port map takes parts of {0} in steps of {1} from an axis of size {2}</source>
        <translation>ihre Port-Zuordnung nimmt Teile von {0} in Schritten von {1} aus einer Achse der Größe {2}</translation>
    </message>
    <message>
        <source>its result has a width or a height</source>
        <translation>ihr Ergebnis hat eine Breite oder Höhe</translation>
    </message>
    <message>
        <source>its result is a single value</source>
        <translation>ihr Ergebnis ist ein einzelner Wert</translation>
    </message>
    <message>
        <source>its result is of a type that is not supported</source>
        <translation>das Ergebnis hat einen Typ, der nicht unterstützt wird</translation>
    </message>
    <message>
        <source>its scale gives a fractional size, for which ONNX&apos;s tests and ONNX Runtime align the corners differently; give it sizes instead</source>
        <translation>der Faktor ergibt eine gebrochene Größe, bei der die Tests von ONNX und ONNX Runtime die Ecken verschieden ausrichten; geben Sie stattdessen sizes an</translation>
    </message>
    <message>
        <source>its sections are not where they can be</source>
        <translation>seine Abschnitte liegen an unmöglichen Stellen</translation>
    </message>
    <message>
        <source>its shape depends on a layer that cannot be compiled</source>
        <translation>ihre Form hängt von einer Schicht ab, die sich nicht kompilieren lässt</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which is not yet supported by Stagescope</source>
        <translation>ihre Form hängt von den Werten der Eingabe {0} ab, was Stagescope noch nicht unterstützt</translation>
    </message>
    <message>
        <source>its slices of {0} do not come to the same whole number of turns as the others</source>
        <translation>ihre Ausschnitte von {0} ergeben nicht dieselbe ganze Zahl von Durchläufen wie die anderen</translation>
    </message>
    <message>
        <source>its slices reach outside {0}</source>
        <translation>ihre Ausschnitte reichen über {0} hinaus</translation>
    </message>
    <message>
        <source>its stage writes every output, but nothing reads output {0}</source>
        <translation>ihre Stufe schreibt jede Ausgabe, aber nichts liest Ausgabe {0}</translation>
    </message>
    <message>
        <source>its stride of {0} is over the hardware&apos;s limit of {1}</source>
        <translation>ihre Schrittweite von {0} liegt über der Hardware-Grenze von {1}</translation>
    </message>
    <message>
        <source>its strides, {0} across and {1} down, differ</source>
        <translation>ihre Schrittweiten, {0} waagerecht und {1} senkrecht, sind verschieden</translation>
    </message>
    <message>
        <source>its updates have shape {0}, but its indices {1}</source>
        <translation>ihre Updates haben die Form {0}, ihre Indizes aber {1}</translation>
    </message>
    <message>
        <source>its values are in {0}, but external data is read only from beside the model</source>
        <translation>seine Werte stehen in {0}, aber externe Daten werden nur neben dem Modell gelesen</translation>
    </message>
    <message>
        <source>its values are in {0}, which cannot be read: {1}</source>
        <translation>seine Werte stehen in {0}, das nicht gelesen werden kann: {1}</translation>
    </message>
    <message>
        <source>its values have the type &quot;{0}&quot;, which is not a plain number</source>
        <translation>die Werte haben den Typ „{0}“, der keine einfache Zahl ist</translation>
    </message>
    <message>
        <source>its {0} cannot be {1}</source>
        <translation>ihr {0} kann nicht {1} sein</translation>
    </message>
    <message>
        <source>its {0} has too many entries</source>
        <translation>ihr {0} hat zu viele Einträge</translation>
    </message>
    <message>
        <source>its {0} input and {1} output channels do not make {2} equal groups</source>
        <translation>ihre {0} Eingangs- und {1} Ausgangskanäle ergeben keine {2} gleichen Gruppen</translation>
    </message>
    <message>
        <source>its {0} is {1}, but the stick has only {2}</source>
        <translation>ihr {0} ist {1}, aber der Stick hat nur {2}</translation>
    </message>
    <message numerus="yes">
        <source>its {1} has {0} entries for {2} axes</source>
        <extracomment>{0} is the count. Singular: &quot;its {1} has {0} entry for {2} axes&quot;</extracomment>
        <translation>
            <numerusform>ihr {1} hat {0} Eintrag für {2} Achsen</numerusform>
            <numerusform>ihr {1} hat {0} Einträge für {2} Achsen</numerusform>
        </translation>
    </message>
    <message>
        <source>layer {0} (stage {1} of type {2}): {3}</source>
        <translation>Schicht {0} (Stufe {1} vom Typ {2}): {3}</translation>
    </message>
    <message>
        <source>layer {0} ({1}): {2}</source>
        <translation>Schicht {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>layer {0} cannot be removed while others read it</source>
        <translation>Schicht {0} lässt sich nicht entfernen, solange andere sie lesen</translation>
    </message>
    <message>
        <source>layer {0} cannot be rewritten: {1}</source>
        <translation>Schicht {0} kann nicht umgeschrieben werden: {1}</translation>
    </message>
    <message>
        <source>layer {0} has alt_width {1}, but its input and its output cannot both be cut into such rows</source>
        <translation>Schicht {0} hat alt_width {1}, aber Ein- und Ausgabe lassen sich nicht beide in solche Zeilen schneiden</translation>
    </message>
    <message>
        <source>layer {0} has no input port {1}</source>
        <translation>Schicht {0} hat keinen Eingangsport {1}</translation>
    </message>
    <message>
        <source>layer {0} has no input {1}</source>
        <translation>Schicht {0} hat keine Eingabe {1}</translation>
    </message>
    <message>
        <source>layer {0} has no output port {1}</source>
        <translation>Schicht {0} hat keinen Ausgangsport {1}</translation>
    </message>
    <message>
        <source>layer {0} has no output {1}</source>
        <translation>Schicht {0} hat keine Ausgabe {1}</translation>
    </message>
    <message>
        <source>layer {0} has {1} outputs, but its type computes only {2}</source>
        <translation>Schicht {0} hat {1} Ausgaben, aber ihr Typ berechnet nur {2}</translation>
    </message>
    <message>
        <source>layer {0} is part of a cycle: it depends on its own output</source>
        <translation>Schicht {0} ist Teil eines Zyklus: Sie hängt von ihrer eigenen Ausgabe ab</translation>
    </message>
    <message>
        <source>layer {0} of type {1}: {2}</source>
        <translation>Schicht {0} vom Typ {1}: {2}</translation>
    </message>
    <message>
        <source>layer {0} reads {1}, which has no value</source>
        <translation>Schicht {0} liest {1}, das keinen Wert hat</translation>
    </message>
    <message>
        <source>layer {0}: {1}</source>
        <translation>Schicht {0}: {1}</translation>
    </message>
    <message>
        <source>layers in the body of loop {0} were rewritten</source>
        <translation>Schichten im Rumpf der Schleife {0} wurden umgeschrieben</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>loading the blob</source>
        <translation>beim Laden des Blobs</translation>
    </message>
    <message>
        <source>loop {0} is inside another loop, which the device cannot run</source>
        <translation>Schleife {0} liegt in einer anderen Schleife, was das Gerät nicht ausführen kann</translation>
    </message>
    <message>
        <source>loop {0} only runs the LSTM cell {1} over a sequence</source>
        <translation>Schleife {0} führt nur die LSTM-Zelle {1} über eine Sequenz aus</translation>
    </message>
    <message>
        <source>loops are nested deeper than the limit of {0}</source>
        <translation>Schleifen sind tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>made-up firmware</source>
        <translation>Ersatz-Firmware</translation>
    </message>
    <message>
        <source>matrices of shapes {0} and {1} cannot be multiplied</source>
        <translation>Matrizen der Formen {0} und {1} lassen sich nicht multiplizieren</translation>
    </message>
    <message>
        <source>negating, joining, scaling and rectifying the output of {0} is one SCRelu stage</source>
        <translation>das Negieren, Verketten, Skalieren und Gleichrichten der Ausgabe von {0} ist eine einzige SCRelu-Stufe</translation>
    </message>
    <message>
        <source>neither its stride nor its dilation is a multiple of the other</source>
        <translation>weder ihre Schrittweite noch ihre Dilatation ist ein Vielfaches der anderen</translation>
    </message>
    <message>
        <source>no IR can hold both legacy layers and opset layers, such as {0}</source>
        <translation>keine IR kann zugleich Legacy-Schichten und Opset-Schichten wie {0} enthalten</translation>
    </message>
    <message>
        <source>no edge leads to input port {0} of layer {1}</source>
        <translation>keine Kante führt zum Eingangsport {0} der Schicht {1}</translation>
    </message>
    <message>
        <source>no layer writes the output {0}: it has the values of {1}</source>
        <translation>keine Schicht schreibt die Ausgabe {0}: Sie hat die Werte von {1}</translation>
    </message>
    <message>
        <source>no output of the network depends on {0}</source>
        <translation>keine Ausgabe des Netzes hängt von {0} ab</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and first passes the tolerance at {0}, which is {1} off</source>
        <translation>keine Stufe ist allein schuld: Die Rundung von FP16 summiert sich und überschreitet die Toleranz zuerst bei {0}, das um {1} abweicht</translation>
    </message>
    <message>
        <source>no stage uses it any more</source>
        <translation>keine Stufe verwendet ihn mehr</translation>
    </message>
    <message>
        <source>no stage writes the network&apos;s output {0}</source>
        <translation>keine Stufe schreibt die Ausgabe {0} des Netzes</translation>
    </message>
    <message>
        <source>no tiles fit the hardware engine: in the smallest, {0}</source>
        <translation>keine Kacheln passen in die Hardware-Engine; selbst bei der kleinsten gilt: {0}</translation>
    </message>
    <message>
        <source>node {0} ({1}): {2}</source>
        <translation>Knoten {0} ({1}): {2}</translation>
    </message>
    <message>
        <source>nothing feeds {0} in its body</source>
        <translation>nichts speist {0} in ihrem Rumpf</translation>
    </message>
    <message>
        <source>nothing gives the shape of its output</source>
        <translation>nichts gibt die Form ihrer Ausgabe an</translation>
    </message>
    <message>
        <source>nothing gives the tensor {0}</source>
        <translation>nichts liefert den Tensor {0}</translation>
    </message>
    <message>
        <source>nothing gives the type of its values</source>
        <translation>nichts gibt den Typ ihrer Werte an</translation>
    </message>
    <message>
        <source>nothing reads {0}</source>
        <translation>nichts liest {0}</translation>
    </message>
    <message>
        <source>observed outputs stand in for a device, so the two cannot be compared at once</source>
        <translation>beobachtete Ausgaben ersetzen ein Gerät; beide lassen sich daher nicht zugleich vergleichen</translation>
    </message>
    <message>
        <source>observed outputs</source>
        <translation>beobachteten Ausgaben</translation>
    </message>
    <message>
        <source>on the SHAVEs, biases are added by a stage of their own</source>
        <translation>auf den SHAVEs addiert eine eigene Stufe den Bias</translation>
    </message>
    <message>
        <source>on the SHAVEs, scales are applied by a stage of their own</source>
        <translation>auf den SHAVEs wendet eine eigene Stufe die Skalierung an</translation>
    </message>
    <message>
        <source>one stage can add the bias of {0} and apply {1}</source>
        <translation>eine einzige Stufe kann den Bias von {0} addieren und {1} anwenden</translation>
    </message>
    <message>
        <source>oneDNN could not multiply two matrices (status {0})</source>
        <translation>oneDNN konnte zwei Matrizen nicht multiplizieren (Status {0})</translation>
    </message>
    <message>
        <source>only a sum can have coefficients</source>
        <translation>nur eine Summe kann Koeffizienten haben</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>es kann nur eine Datei geöffnet werden</translation>
    </message>
    <message>
        <source>output {0} KiB exceeds the CMX limit of {1} KiB</source>
        <translation>die Ausgabe von {0} KiB überschreitet die CMX-Grenze von {1} KiB</translation>
    </message>
    <message>
        <source>output {0} differs only because near-ties were decided the other way</source>
        <translation>Ausgabe {0} weicht nur ab, weil knappe Entscheidungen anders ausfielen</translation>
    </message>
    <message>
        <source>output {0} is also read by {1}, which may need another layout</source>
        <translation>Ausgabe {0} wird auch von {1} gelesen, das ein anderes Layout brauchen könnte</translation>
    </message>
    <message>
        <source>output {0} must read exactly one tensor</source>
        <translation>Ausgabe {0} muss genau einen Tensor lesen</translation>
    </message>
    <message>
        <source>output {0} was not compared, because it has no finite trusted value</source>
        <translation>Ausgabe {0} wurde nicht verglichen, weil sie keinen endlichen verlässlichen Wert hat</translation>
    </message>
    <message>
        <source>over height into {0}</source>
        <translation>über die Höhe in {0} Teile</translation>
    </message>
    <message>
        <source>over input channels into {0}</source>
        <translation>über die Eingangskanäle in {0} Teile</translation>
    </message>
    <message>
        <source>over the batch into {0}</source>
        <translation>über den Batch in {0} Teile</translation>
    </message>
    <message>
        <source>over width into {0}</source>
        <translation>über die Breite in {0} Teile</translation>
    </message>
    <message>
        <source>pass {0} failed: {1}</source>
        <translation>Pass {0} ist fehlgeschlagen: {1}</translation>
    </message>
    <message>
        <source>pass {0} left an invalid graph: {1}</source>
        <translation>Pass {0} hat einen ungültigen Graphen hinterlassen: {1}</translation>
    </message>
    <message>
        <source>reporting its memory</source>
        <translation>beim Melden seines Speichers</translation>
    </message>
    <message>
        <source>reporting its temperature</source>
        <translation>beim Melden seiner Temperatur</translation>
    </message>
    <message>
        <source>reporting the stages&apos; times</source>
        <translation>beim Melden der Zeiten der Stufen</translation>
    </message>
    <message>
        <source>running the network</source>
        <translation>beim Ausführen des Netzes</translation>
    </message>
    <message>
        <source>say where the results go, with -o OUT.npz</source>
        <translation>geben Sie mit -o OUT.npz an, wohin die Ergebnisse kommen</translation>
    </message>
    <message>
        <source>shape {0} cannot be broadcast to {1}</source>
        <translation>die Form {0} lässt sich nicht auf {1} broadcasten</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be broadcast together</source>
        <translation>die Formen {0} und {1} lassen sich nicht gemeinsam broadcasten</translation>
    </message>
    <message>
        <source>shapes {0} and {1} cannot be concatenated along axis {2}</source>
        <translation>die Formen {0} und {1} lassen sich nicht entlang Achse {2} verketten</translation>
    </message>
    <message numerus="yes">
        <source>shapes {1} and {2} differ in their first {0} axes</source>
        <extracomment>{0} is the count. Singular: &quot;shapes {1} and {2} differ in their first {0} axis&quot;</extracomment>
        <translation>
            <numerusform>die Formen {1} und {2} unterscheiden sich in der ersten Achse ({0})</numerusform>
            <numerusform>die Formen {1} und {2} unterscheiden sich in ihren ersten {0} Achsen</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse tensors are not supported</source>
        <translation>dünn besetzte Tensoren werden nicht unterstützt</translation>
    </message>
    <message numerus="yes">
        <source>split into its {1} groups, each from {0} channels to {2}: the stick runs one group, or one for each channel</source>
        <extracomment>{0} is the count. Singular: &quot;split into its {1} groups, each from {0} channel to {2}: the stick runs one group, or one for each channel&quot;</extracomment>
        <translation>
            <numerusform>aufgeteilt in ihre {1} Gruppen, jede von {0} Kanal auf {2}: Der Stick führt eine Gruppe aus oder eine je Kanal</numerusform>
            <numerusform>aufgeteilt in ihre {1} Gruppen, jede von {0} Kanälen auf {2}: Der Stick führt eine Gruppe aus oder eine je Kanal</numerusform>
        </translation>
    </message>
    <message>
        <source>split over output channels into {0}, so that each part is pooled straight from CMX: {1}</source>
        <translation>aufgeteilt über die Ausgangskanäle in {0} Teile, damit jeder direkt aus dem CMX gepoolt wird: {1}</translation>
    </message>
    <message>
        <source>split over output channels into {0}: {1}</source>
        <translation>aufgeteilt über die Ausgangskanäle in {0} Teile: {1}</translation>
    </message>
    <message>
        <source>split {0}: {1}</source>
        <translation>aufgeteilt {0}: {1}</translation>
    </message>
    <message>
        <source>stage {0} ({1}) cannot run: {2}</source>
        <translation>Stufe {0} ({1}) kann nicht laufen: {2}</translation>
    </message>
    <message>
        <source>stage {0} cannot be simulated, because its type is {1}</source>
        <translation>Stufe {0} lässt sich nicht simulieren, denn ihr Typ ist {1}</translation>
    </message>
    <message>
        <source>stage {0} ends a loop that has no start</source>
        <translation>Stufe {0} beendet eine Schleife, die keinen Anfang hat</translation>
    </message>
    <message>
        <source>stage {0} finds no room in CMX for its {1} KiB of output beside {2} KiB of other tensors</source>
        <translation>Stufe {0} findet im CMX neben {2} KiB anderer Tensoren keinen Platz für ihre {1} KiB Ausgabe</translation>
    </message>
    <message>
        <source>stage {0} has no input {1}</source>
        <translation>Stufe {0} hat keine Eingabe {1}</translation>
    </message>
    <message>
        <source>stage {0} has no output {1}</source>
        <translation>Stufe {0} hat keine Ausgabe {1}</translation>
    </message>
    <message>
        <source>stage {0} has no output</source>
        <translation>Stufe {0} hat keine Ausgabe</translation>
    </message>
    <message>
        <source>stage {0} is needed, but MYRIAD_DISABLE_REORDER forbids it</source>
        <translation>Stufe {0} ist nötig, aber MYRIAD_DISABLE_REORDER verbietet sie</translation>
    </message>
    <message>
        <source>stage {0} is padded so deeply that a plane of its output meets no input</source>
        <translation>Stufe {0} ist so tief aufgefüllt, dass eine Ebene ihrer Ausgabe auf keine Eingabe trifft</translation>
    </message>
    <message>
        <source>stage {0} is part of a cycle: it depends on its own output</source>
        <translation>Stufe {0} ist Teil eines Zyklus: Sie hängt von ihrer eigenen Ausgabe ab</translation>
    </message>
    <message>
        <source>stage {0} is right when it runs alone, but in the device&apos;s memory its data is overwritten or lies elsewhere</source>
        <translation>Stufe {0} ist richtig, wenn sie allein läuft, aber im Speicher des Geräts werden ihre Daten überschrieben oder liegen woanders</translation>
    </message>
    <message>
        <source>stage {0} is {1} off even when it gets the reference&apos;s inputs</source>
        <translation>Stufe {0} weicht selbst mit den Eingaben der Referenz um {1} ab</translation>
    </message>
    <message>
        <source>stage {0} needs its input and its output in the same order</source>
        <translation>Stufe {0} braucht Ein- und Ausgabe in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>stage {0} needs the SHAVEs whose CMX slices hold {1} KiB of tensors</source>
        <translation>Stufe {0} braucht die SHAVEs, deren CMX-Slices {1} KiB an Tensoren enthalten</translation>
    </message>
    <message>
        <source>stage {0} needs {1} bytes to unroll its input, over 2 GiB</source>
        <translation>Stufe {0} braucht {1} Bytes, um ihre Eingabe auszurollen, über 2 GiB</translation>
    </message>
    <message>
        <source>stage {0} of the blob reads it</source>
        <translation>Stufe {0} des Blobs liest ihn</translation>
    </message>
    <message>
        <source>stage {0} of type {1} cannot be in a blob</source>
        <translation>Stufe {0} vom Typ {1} kann nicht in einem Blob stehen</translation>
    </message>
    <message>
        <source>stage {0} or {1} is part of an injection already</source>
        <translation>Stufe {0} oder {1} gehört schon zu einer Injektion</translation>
    </message>
    <message>
        <source>stage {0} reads another stage&apos;s scratch buffer</source>
        <translation>Stufe {0} liest den Hilfspuffer einer anderen Stufe</translation>
    </message>
    <message>
        <source>stage {0} reads data that was removed</source>
        <translation>Stufe {0} liest Daten, die entfernt wurden</translation>
    </message>
    <message>
        <source>stage {0} reads {1}, which no stage writes</source>
        <translation>Stufe {0} liest {1}, das keine Stufe schreibt</translation>
    </message>
    <message>
        <source>stage {0} still has {1} groups</source>
        <translation>Stufe {0} hat noch {1} Gruppen</translation>
    </message>
    <message>
        <source>stage {0} was removed twice</source>
        <translation>Stufe {0} wurde zweimal entfernt</translation>
    </message>
    <message>
        <source>stage {0} writes {1}, which is read-only</source>
        <translation>Stufe {0} schreibt {1}, das nur gelesen werden darf</translation>
    </message>
    <message numerus="yes">
        <source>stage {1} takes {0} inputs, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;stage {1} takes {0} input, not {2}&quot;</extracomment>
        <translation>
            <numerusform>Stufe {1} nimmt {0} Eingabe, nicht {2}</numerusform>
            <numerusform>Stufe {1} nimmt {0} Eingaben, nicht {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>stages {0} and {1} both write {2}</source>
        <translation>die Stufen {0} und {1} schreiben beide {2}</translation>
    </message>
    <message>
        <source>stages {0} and {1} have different batches</source>
        <translation>die Stufen {0} und {1} haben verschiedene Batches</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>beim Starten</translation>
    </message>
    <message>
        <source>sweep needs the network&apos;s IR: a blob is compiled already</source>
        <translation>sweep braucht die IR des Netzes: Ein Blob ist schon kompiliert</translation>
    </message>
    <message>
        <source>taking its dilation apart would pad its input to {0}x{1}</source>
        <translation>das Zerlegen ihrer Dilatation würde die Eingabe auf {0}x{1} auffüllen</translation>
    </message>
    <message>
        <source>taps can only be added after all passes have run</source>
        <translation>Abgriffe lassen sich erst hinzufügen, wenn alle Pässe gelaufen sind</translation>
    </message>
    <message>
        <source>tensor {0} does not hold numbers of a supported type</source>
        <translation>Tensor {0} enthält keine Zahlen eines unterstützten Typs</translation>
    </message>
    <message>
        <source>tensor {0} is part of a cycle: it depends on itself</source>
        <translation>Tensor {0} ist Teil eines Zyklus: Er hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>tensor {0}: {1}</source>
        <translation>Tensor {0}: {1}</translation>
    </message>
    <message>
        <source>the CMX limit for tiling cannot be negative</source>
        <translation>die CMX-Grenze für das Kacheln kann nicht negativ sein</translation>
    </message>
    <message>
        <source>the GEMM kernel wants its first matrix, {0}, transposed beforehand</source>
        <translation>der GEMM-Kernel will seine erste Matrix, {0}, vorab transponiert haben</translation>
    </message>
    <message>
        <source>the XML is malformed at line {0}: {1}</source>
        <translation>das XML ist in Zeile {0} fehlerhaft: {1}</translation>
    </message>
    <message>
        <source>the added pass &quot;{0}&quot; needs a name and a function</source>
        <translation>der hinzugefügte Pass „{0}“ braucht einen Namen und eine Funktion</translation>
    </message>
    <message>
        <source>the best {0} of {1} values cannot be taken</source>
        <translation>die besten {0} von {1} Werten lassen sich nicht nehmen</translation>
    </message>
    <message>
        <source>the blob has a stage that this firmware does not support.</source>
        <translation>der Blob hat eine Stufe, die diese Firmware nicht unterstützt.</translation>
    </message>
    <message numerus="yes">
        <source>the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} become zero</source>
        <extracomment>{0} is the count. Singular: &quot;the blob keeps no constants below 6.1e-5, so {0} of the {1} values of one of {2} becomes zero&quot;</extracomment>
        <translation>
            <numerusform>der Blob behält keine Konstanten unter 6.1e-5; daher wird {0} der {1} Werte einer Konstante von {2} null</numerusform>
            <numerusform>der Blob behält keine Konstanten unter 6.1e-5; daher werden {0} der {1} Werte einer Konstante von {2} null</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the body of loop {1} is repeated for each of its {0} turns</source>
        <extracomment>{0} is the count. Singular: &quot;the body of loop {1} is written out for its {0} turn&quot;</extracomment>
        <translation>
            <numerusform>der Rumpf der Schleife {1} wird für ihren {0} Durchlauf ausgeschrieben</numerusform>
            <numerusform>der Rumpf der Schleife {1} wird für jeden ihrer {0} Durchläufe wiederholt</numerusform>
        </translation>
    </message>
    <message>
        <source>the boxes of {0} depend only on sizes, so they are computed now</source>
        <translation>die Boxen von {0} hängen nur von Größen ab und werden daher jetzt berechnet</translation>
    </message>
    <message>
        <source>the channels of input {0} have different scales, which the stick cannot apply</source>
        <translation>die Kanäle der Eingabe {0} haben verschiedene Faktoren, die der Stick nicht anwenden kann</translation>
    </message>
    <message>
        <source>the constants of {0} and {1} are merged</source>
        <translation>die Konstanten von {0} und {1} werden zusammengefasst</translation>
    </message>
    <message>
        <source>the constants that the model computes are past the limit for their size</source>
        <translation>die Konstanten, die das Modell berechnet, überschreiten die Größengrenze</translation>
    </message>
    <message>
        <source>the device cannot convert {0} to {1}</source>
        <translation>das Gerät kann {0} nicht in {1} umwandeln</translation>
    </message>
    <message>
        <source>the device does not count the indices of {0} from the end</source>
        <translation>das Gerät zählt die Indizes von {0} nicht vom Ende her</translation>
    </message>
    <message>
        <source>the device has no {0}, so {1} is spelt out in simpler layers</source>
        <translation>das Gerät hat kein {0}; {1} wird daher mit einfacheren Schichten ausgeschrieben</translation>
    </message>
    <message>
        <source>the device holds wide integers and truth values as 32-bit integers</source>
        <translation>das Gerät hält breite Ganzzahlen und Wahrheitswerte als 32-Bit-Ganzzahlen</translation>
    </message>
    <message numerus="yes">
        <source>the device repeats these {0} stages {1} times</source>
        <extracomment>{0} is the count. Singular: &quot;the device repeats this {0} stage {1} times&quot;</extracomment>
        <translation>
            <numerusform>das Gerät wiederholt diese {0} Stufe {1}-mal</numerusform>
            <numerusform>das Gerät wiederholt diese {0} Stufen {1}-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>the device returned {0} bytes, but the outputs take {1}</source>
        <translation>das Gerät hat {0} Bytes zurückgegeben, aber die Ausgaben belegen {1}</translation>
    </message>
    <message>
        <source>the device runs the network once for each of the {0} items of the batch</source>
        <translation>das Gerät führt das Netz für jedes der {0} Elemente des Batches einmal aus</translation>
    </message>
    <message>
        <source>the device takes tensors of up to {0} dimensions, not {1}</source>
        <translation>das Gerät nimmt Tensoren mit bis zu {0} Dimensionen, nicht {1}</translation>
    </message>
    <message>
        <source>the device&apos;s outputs differ from the reference&apos;s and the simulator&apos;s; no stage is seen to be wrong alone, and the difference shows first at {0}</source>
        <translation>die Ausgaben des Geräts weichen von denen der Referenz und des Simulators ab; keine Stufe ist erkennbar allein falsch, und der Unterschied zeigt sich zuerst bei {0}</translation>
    </message>
    <message>
        <source>the edge from layer {0} to layer {1} is wrong: {2}</source>
        <translation>die Kante von Schicht {0} zu Schicht {1} ist falsch: {2}</translation>
    </message>
    <message numerus="yes">
        <source>the engine takes its work as descriptors: {1} for {0} output channels</source>
        <extracomment>{0} is the count. Singular: &quot;the engine takes its work as descriptors: {1} for {0} output channel&quot;</extracomment>
        <translation>
            <numerusform>die Engine erhält ihre Arbeit als Deskriptoren: {1} für {0} Ausgangskanal</numerusform>
            <numerusform>die Engine erhält ihre Arbeit als Deskriptoren: {1} für {0} Ausgangskanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>the equation &quot;{0}&quot; does not fit the inputs</source>
        <translation>die Gleichung „{0}“ passt nicht zu den Eingaben</translation>
    </message>
    <message>
        <source>the external data is past the limit of 2 GiB</source>
        <translation>die externen Daten überschreiten die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>the factors that follow {0} go into its weights</source>
        <translation>die Faktoren nach {0} gehen in die Gewichte dieser Schicht ein</translation>
    </message>
    <message>
        <source>the field {0} is too large for FP32</source>
        <translation>das Feld {0} ist zu groß für FP32</translation>
    </message>
    <message>
        <source>the field {0} is wrong: {1}</source>
        <translation>das Feld {0} ist falsch: {1}</translation>
    </message>
    <message>
        <source>the field {0} must be a list in square brackets</source>
        <translation>das Feld {0} muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>the field {0} must be a number</source>
        <translation>das Feld {0} muss eine Zahl sein</translation>
    </message>
    <message>
        <source>the field {0} must be a whole number from 0 to {1}</source>
        <translation>das Feld {0} muss eine ganze Zahl von 0 bis {1} sein</translation>
    </message>
    <message>
        <source>the field {0} must be an object</source>
        <translation>das Feld {0} muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the field {0} must be text in double quotes</source>
        <translation>das Feld {0} muss Text in doppelten Anführungszeichen sein</translation>
    </message>
    <message>
        <source>the field {0} is not a path: it holds a null character</source>
        <translation>das Feld {0} ist kein Pfad: Es enthält ein Nullzeichen</translation>
    </message>
    <message>
        <source>the field {0} must be true or false</source>
        <translation>das Feld {0} muss true oder false sein</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the graph has no data {0}</source>
        <translation>der Graph hat keine Daten {0}</translation>
    </message>
    <message>
        <source>the graph has no stage {0}</source>
        <translation>der Graph hat keine Stufe {0}</translation>
    </message>
    <message>
        <source>the graph has not been given its places in memory yet</source>
        <translation>der Graph hat seine Plätze im Speicher noch nicht erhalten</translation>
    </message>
    <message>
        <source>the hardware cannot average even windows ({0}x{1}) over an odd input ({2}x{3})</source>
        <translation>die Hardware kann gerade Fenster ({0}x{1}) nicht über einer ungeraden Eingabe ({2}x{3}) mitteln</translation>
    </message>
    <message>
        <source>the hardware cannot average {0}x{0} windows with a stride of {1}</source>
        <translation>die Hardware kann {0}x{0}-Fenster nicht mit der Schrittweite {1} mitteln</translation>
    </message>
    <message>
        <source>the hardware cannot deconvolve, so the input is spread {0}x{1} apart and convolved with the mirrored kernel</source>
        <translation>die Hardware kann nicht entfalten; die Eingabe wird daher um {0}x{1} gespreizt und mit dem gespiegelten Kernel gefaltet</translation>
    </message>
    <message>
        <source>the hardware cannot dilate by {0}x{1}, so {2} interleaved parts of the input are convolved apart</source>
        <translation>die Hardware kann nicht um {0}x{1} dilatieren; daher werden {2} verschränkte Teile der Eingabe getrennt gefaltet</translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average, and a result of {0}x{1} is mostly border</source>
        <translation>die Hardware kann das Padding nicht aus einem Mittelwert herauslassen, und ein Ergebnis von {0}x{1} besteht überwiegend aus Rand</translation>
    </message>
    <message>
        <source>the hardware cannot pad a 3x3 pooling with a stride of 2 by 2 at the right and the bottom only</source>
        <translation>die Hardware kann ein 3x3-Pooling mit Schrittweite 2 nicht nur rechts und unten um 2 auffüllen</translation>
    </message>
    <message>
        <source>the hardware cannot pool 2x2 windows with a stride of 1 and same_upper padding into an even size</source>
        <translation>die Hardware kann 2x2-Fenster mit Schrittweite 1 und same_upper-Padding nicht auf eine gerade Größe poolen</translation>
    </message>
    <message>
        <source>the hardware engine applies {0} to its results at no cost</source>
        <translation>die Hardware-Engine wendet {0} ohne Kosten auf ihre Ergebnisse an</translation>
    </message>
    <message>
        <source>the hardware engine can follow a 3x3 convolution with a 2x2 max pooling in one job</source>
        <translation>die Hardware-Engine kann in einem Auftrag auf eine 3x3-Faltung ein 2x2-Max-Pooling folgen lassen</translation>
    </message>
    <message>
        <source>the hardware engine cannot pool an odd size ({0}x{1}) with an even window ({2}x{3})</source>
        <translation>die Hardware-Engine kann eine ungerade Größe ({0}x{1}) nicht mit einem geraden Fenster ({2}x{3}) poolen</translation>
    </message>
    <message>
        <source>the hardware engine cannot step through a tensor {0} with strides {1}</source>
        <translation>die Hardware-Engine kann einen Tensor {0} nicht mit den Strides {1} durchlaufen</translation>
    </message>
    <message>
        <source>the hardware engine has no depthwise convolution, so {0} channels become full convolutions of up to {1}, whose other weights are zero</source>
        <translation>die Hardware-Engine hat keine kanalweise Faltung; {0} Kanäle werden daher zu vollen Faltungen von bis zu {1}, deren übrige Gewichte null sind</translation>
    </message>
    <message>
        <source>the hardware engine has no mode {0}</source>
        <translation>die Hardware-Engine hat keinen Modus {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no operation {0}</source>
        <translation>die Hardware-Engine hat keine Operation {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no pooling of kind {0}</source>
        <translation>die Hardware-Engine hat kein Pooling der Art {0}</translation>
    </message>
    <message>
        <source>the hardware engine has no way to run it</source>
        <translation>die Hardware-Engine hat keine Möglichkeit, sie auszuführen</translation>
    </message>
    <message>
        <source>the hardware engine is switched off</source>
        <translation>die Hardware-Engine ist abgeschaltet</translation>
    </message>
    <message>
        <source>the hardware engine needs constant weights, and {0} is computed</source>
        <translation>die Hardware-Engine braucht konstante Gewichte, und {0} wird berechnet</translation>
    </message>
    <message>
        <source>the hardware engine needs {0} at a multiple of {1} bytes, but it is at {2}</source>
        <translation>die Hardware-Engine braucht {0} bei einem Vielfachen von {1} Bytes, es liegt aber bei {2}</translation>
    </message>
    <message>
        <source>the hardware engine pads a {0}x{1} window by {2}, {3}, {4} and {5} (left, right, top, bottom), not by {6}, {7}, {8} and {9}</source>
        <translation>die Hardware-Engine füllt ein {0}x{1}-Fenster um {2}, {3}, {4} und {5} auf (links, rechts, oben, unten), nicht um {6}, {7}, {8} und {9}</translation>
    </message>
    <message numerus="yes">
        <source>the hardware engine takes input channels in blocks, so {0} are widened to {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the hardware engine takes input channels in blocks, so {0} is widened to {1}&quot;</extracomment>
        <translation>
            <numerusform>die Hardware-Engine nimmt Eingangskanäle in Blöcken; daher wird {0} auf {1} erweitert</numerusform>
            <numerusform>die Hardware-Engine nimmt Eingangskanäle in Blöcken; daher werden {0} auf {1} erweitert</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware engine takes the {0} inputs of a fully connected layer as channels</source>
        <translation>die Hardware-Engine nimmt die {0} Eingaben einer vollverbundenen Schicht als Kanäle</translation>
    </message>
    <message>
        <source>the hardware engine would make {1} outputs along an axis of {0}, which should have {2}; put the layer on MYRIAD_HW_BLACK_LIST</source>
        <translation>die Hardware-Engine würde entlang einer Achse von {0} {1} Ausgaben erzeugen, es sollten aber {2} sein; setzen Sie die Schicht auf MYRIAD_HW_BLACK_LIST</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, but the network&apos;s output {0} is in DDR</source>
        <translation>die Hardware-Engine schreibt ins CMX, aber die Ausgabe {0} des Netzes liegt im DDR</translation>
    </message>
    <message>
        <source>the hardware is slower with even windows over more than 1000x700, and its input is {0}x{1}</source>
        <translation>die Hardware ist mit geraden Fenstern über mehr als 1000x700 langsamer, und ihre Eingabe ist {0}x{1}</translation>
    </message>
    <message>
        <source>the hardware may hang when it pools 2x2 windows of a 382x214 input</source>
        <translation>die Hardware kann hängen bleiben, wenn sie 2x2-Fenster einer 382x214-Eingabe poolt</translation>
    </message>
    <message>
        <source>the hardware runs it as a convolution: its {0} inputs are {1} channels of {2}x{2}</source>
        <translation>die Hardware führt sie als Faltung aus: Ihre {0} Eingaben sind {1} Kanäle von {2}x{2}</translation>
    </message>
    <message>
        <source>the hardware stage has no descriptors</source>
        <translation>die Hardware-Stufe hat keine Deskriptoren</translation>
    </message>
    <message>
        <source>the hardware would not give a result of {0}x{1}</source>
        <translation>die Hardware würde kein Ergebnis von {0}x{1} liefern</translation>
    </message>
    <message>
        <source>the indices of {0} are computed in 32 bits, and then converted</source>
        <translation>die Indizes von {0} werden in 32 Bit berechnet und dann umgewandelt</translation>
    </message>
    <message>
        <source>the input has shape {0}, but needs a batch, channels and 1 to 3 spatial axes</source>
        <translation>die Eingabe hat die Form {0}, braucht aber einen Batch, Kanäle und 1 bis 3 räumliche Achsen</translation>
    </message>
    <message>
        <source>the input packet has {0} bytes, but the inputs take {1}</source>
        <translation>das Eingabepaket hat {0} Bytes, aber die Eingaben belegen {1}</translation>
    </message>
    <message>
        <source>the input rows in use take {0} KiB, and the engine holds {1} KiB</source>
        <translation>die benutzten Eingabezeilen belegen {0} KiB, und die Engine fasst {1} KiB</translation>
    </message>
    <message>
        <source>the layer is lowered to stages</source>
        <translation>die Schicht wird in Stufen übersetzt</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one {1}</source>
        <translation>die Schichten, die in {0} enden, berechnen ein einziges {1}</translation>
    </message>
    <message>
        <source>the layout helper {0} could not be started</source>
        <translation>das Layout-Hilfsprogramm {0} konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>the loop that {0} starts has no end</source>
        <translation>die Schleife, die {0} beginnt, hat kein Ende</translation>
    </message>
    <message>
        <source>the mean image does not fit input {0}, of shape {1}</source>
        <translation>das Mittelwertbild passt nicht zur Eingabe {0} der Form {1}</translation>
    </message>
    <message>
        <source>the model asks for a mean to be taken from {0}</source>
        <translation>das Modell verlangt, dass von {0} ein Mittelwert abgezogen wird</translation>
    </message>
    <message>
        <source>the model has moved from {0} to {1}; its digest is the same</source>
        <translation>das Modell wurde von {0} nach {1} verschoben; seine Prüfsumme ist dieselbe</translation>
    </message>
    <message>
        <source>the model of the project {0} is no longer at {1}; open the project in the window to find it again, or correct its field model.path</source>
        <translation>das Modell des Projekts {0} liegt nicht mehr unter {1}; öffnen Sie das Projekt im Fenster, um es wiederzufinden, oder berichtigen Sie das Feld model.path</translation>
    </message>
    <message>
        <source>the network does not work on one item of its batch of {0} ({1}); set MYRIAD_DETECT_NETWORK_BATCH=NO to compile it whole</source>
        <translation>das Netz funktioniert nicht mit einem Element seines Batches von {0} ({1}); setzen Sie MYRIAD_DETECT_NETWORK_BATCH=NO, um es als Ganzes zu kompilieren</translation>
    </message>
    <message>
        <source>the network has more layers than the limit of {0}</source>
        <translation>das Netz hat mehr Schichten als die Grenze von {0}</translation>
    </message>
    <message>
        <source>the network has no layer {0}</source>
        <translation>das Netz hat keine Schicht {0}</translation>
    </message>
    <message>
        <source>the network has no outputs</source>
        <translation>das Netz hat keine Ausgaben</translation>
    </message>
    <message>
        <source>the network&apos;s ports and constants are stored without gaps</source>
        <translation>die Ports und Konstanten des Netzes werden lückenlos gespeichert</translation>
    </message>
    <message>
        <source>the network&apos;s tensors become the stick&apos;s data</source>
        <translation>die Tensoren des Netzes werden zu den Daten des Sticks</translation>
    </message>
    <message>
        <source>the options leave out layers of type {0}</source>
        <translation>die Optionen lassen Schichten vom Typ {0} aus</translation>
    </message>
    <message>
        <source>the options leave out what cannot be compiled: {0}</source>
        <translation>die Optionen lassen aus, was sich nicht kompilieren lässt: {0}</translation>
    </message>
    <message>
        <source>the order should name each of the {0} axes once</source>
        <translation>die Reihenfolge sollte jede der {0} Achsen einmal nennen</translation>
    </message>
    <message>
        <source>the output {0} is declared as {1}</source>
        <translation>die Ausgabe {0} ist als {1} deklariert</translation>
    </message>
    <message>
        <source>the padding leaves nothing of the output</source>
        <translation>das Padding lässt von der Ausgabe nichts übrig</translation>
    </message>
    <message>
        <source>the padding should have a value for each of the {0} axes</source>
        <translation>das Padding sollte für jede der {0} Achsen einen Wert haben</translation>
    </message>
    <message>
        <source>the parts are estimated to be faster</source>
        <translation>die Teile sind schätzungsweise schneller</translation>
    </message>
    <message>
        <source>the pass {0} should follow &quot;{1}&quot;, but there is no such pass</source>
        <translation>der Pass {0} soll auf „{1}“ folgen, aber einen solchen Pass gibt es nicht</translation>
    </message>
    <message>
        <source>the patches of {0} tile the image, as those of ReorgYolo do</source>
        <translation>die Patches von {0} kacheln das Bild wie die von ReorgYolo</translation>
    </message>
    <message>
        <source>the permutations {0} and {1} can be done as one</source>
        <translation>die Permutationen {0} und {1} lassen sich in einer ausführen</translation>
    </message>
    <message>
        <source>the plane cannot be cut into tiles of a shape that the engine takes</source>
        <translation>die Ebene lässt sich nicht in Kacheln einer Form schneiden, die die Engine annimmt</translation>
    </message>
    <message>
        <source>the project switches off the pass {0}, which is not installed</source>
        <translation>das Projekt schaltet den Pass {0} ab, der nicht installiert ist</translation>
    </message>
    <message>
        <source>the project&apos;s field {0} is unknown to this release, and has no effect</source>
        <translation>das Feld {0} des Projekts ist dieser Version unbekannt und hat keine Wirkung</translation>
    </message>
    <message>
        <source>the range has no end, or too many values</source>
        <translation>der Bereich hat kein Ende oder zu viele Werte</translation>
    </message>
    <message>
        <source>the range of tensor {0} cannot be negative</source>
        <translation>der Wertebereich des Tensors {0} kann nicht negativ sein</translation>
    </message>
    <message>
        <source>the reference is what a target is compared with: compare --on simulator or usb</source>
        <translation>die Referenz ist das, womit ein Ziel verglichen wird: compare --on simulator oder usb</translation>
    </message>
    <message>
        <source>the reference needs the source network, which a blob does not hold</source>
        <translation>die Referenz braucht das Quellnetz, das ein Blob nicht enthält</translation>
    </message>
    <message>
        <source>the reference runs the source network, so it takes no --after</source>
        <translation>die Referenz führt das Quellnetz aus und nimmt daher kein --after</translation>
    </message>
    <message>
        <source>the shape of input {0} must have sizes of at least 1</source>
        <translation>die Form der Eingabe {0} muss Größen von mindestens 1 haben</translation>
    </message>
    <message>
        <source>the shape that {0} gives is fixed at {1}</source>
        <translation>die Form, die {0} liefert, wird auf {1} festgelegt</translation>
    </message>
    <message>
        <source>the size or offset {0} is too large</source>
        <translation>die Größe oder der Offset {0} ist zu groß</translation>
    </message>
    <message numerus="yes">
        <source>the slice names {0} axes, but the input has {1}</source>
        <extracomment>{0} is the count. Singular: &quot;the slice names {0} axis, but the input has {1}&quot;</extracomment>
        <translation>
            <numerusform>der Ausschnitt nennt {0} Achse, aber die Eingabe hat {1}</numerusform>
            <numerusform>der Ausschnitt nennt {0} Achsen, aber die Eingabe hat {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>the stage does not end where it should</source>
        <translation>die Stufe endet nicht dort, wo sie sollte</translation>
    </message>
    <message>
        <source>the stage has parameters of another stage type</source>
        <translation>die Stufe hat Parameter eines anderen Stufentyps</translation>
    </message>
    <message>
        <source>the stage that is injected into it cannot be found</source>
        <translation>die in sie injizierte Stufe ist nicht zu finden</translation>
    </message>
    <message>
        <source>the stage uses a port that has no data</source>
        <translation>die Stufe verwendet einen Port, der keine Daten hat</translation>
    </message>
    <message>
        <source>the stick always merges repeated labels</source>
        <translation>der Stick fasst wiederholte Labels immer zusammen</translation>
    </message>
    <message>
        <source>the stick can run it, but it is not yet supported by Stagescope</source>
        <translation>der Stick kann sie ausführen, aber Stagescope unterstützt sie noch nicht</translation>
    </message>
    <message>
        <source>the stick cannot blend integers</source>
        <translation>der Stick kann Ganzzahlen nicht interpolieren</translation>
    </message>
    <message>
        <source>the stick cannot broadcast its weights</source>
        <translation>der Stick kann ihre Gewichte nicht broadcasten</translation>
    </message>
    <message>
        <source>the stick cannot decrease labels unless the background is label 0</source>
        <translation>der Stick kann Labels nur verringern, wenn der Hintergrund Label 0 ist</translation>
    </message>
    <message>
        <source>the stick cannot pad by a negative amount</source>
        <translation>der Stick kann nicht um einen negativen Betrag auffüllen</translation>
    </message>
    <message>
        <source>the stick cannot pad while it resizes</source>
        <translation>der Stick kann beim Ändern der Größe nicht auffüllen</translation>
    </message>
    <message>
        <source>the stick cannot resize dimension {0}</source>
        <translation>der Stick kann die Größe der Dimension {0} nicht ändern</translation>
    </message>
    <message>
        <source>the stick computes in FP16, and {0} is {1}</source>
        <translation>der Stick rechnet in FP16, und {0} ist {1}</translation>
    </message>
    <message>
        <source>the stick gives only tensors that a stage writes</source>
        <translation>der Stick liefert nur Tensoren, die eine Stufe schreibt</translation>
    </message>
    <message>
        <source>the stick has no deconvolution over three axes</source>
        <translation>der Stick hat keine Entfaltung über drei Achsen</translation>
    </message>
    <message>
        <source>the stick has no element-wise operation {0}</source>
        <translation>der Stick hat keine elementweise Operation {0}</translation>
    </message>
    <message>
        <source>the stick has no grouped convolution over three axes</source>
        <translation>der Stick hat keine gruppierte Faltung über drei Achsen</translation>
    </message>
    <message>
        <source>the stick has no stage for it</source>
        <translation>der Stick hat keine Stufe dafür</translation>
    </message>
    <message>
        <source>the stick has no stage for its mode, {0}</source>
        <translation>der Stick hat keine Stufe für ihren Modus {0}</translation>
    </message>
    <message>
        <source>the stick has no stage for the activation {0}</source>
        <translation>der Stick hat keine Stufe für die Aktivierung {0}</translation>
    </message>
    <message>
        <source>the stick has no type {0}</source>
        <translation>der Stick hat keinen Typ {0}</translation>
    </message>
    <message>
        <source>the stick needs the data and both initial states as inputs, and no more</source>
        <translation>der Stick braucht als Eingaben die Daten und beide Anfangszustände, und nicht mehr</translation>
    </message>
    <message>
        <source>the stick runs a sequence in only one direction</source>
        <translation>der Stick führt eine Sequenz nur in einer Richtung aus</translation>
    </message>
    <message>
        <source>the stick takes a pyramid of at most {0} levels</source>
        <translation>der Stick nimmt eine Pyramide von höchstens {0} Ebenen</translation>
    </message>
    <message>
        <source>the stick updates only along the first axis, for which its updates would be {0}</source>
        <translation>der Stick aktualisiert nur entlang der ersten Achse, wofür ihre Updates {0} sein müssten</translation>
    </message>
    <message>
        <source>the stick&apos;s Gather has no batch axes</source>
        <translation>das Gather des Sticks hat keine Batch-Achsen</translation>
    </message>
    <message>
        <source>the stick&apos;s axes must include the last, and not the batch</source>
        <translation>auf dem Stick müssen die Achsen die letzte einschließen, den Batch aber nicht</translation>
    </message>
    <message>
        <source>the stream {0} is not open.</source>
        <translation>der Stream {0} ist nicht offen.</translation>
    </message>
    <message>
        <source>the stride of {0} along {1} must be at least {2}</source>
        <translation>der Stride von {0} entlang {1} muss mindestens {2} sein</translation>
    </message>
    <message>
        <source>the taps take more than 2 GiB</source>
        <translation>die Abgriffe belegen mehr als 2 GiB</translation>
    </message>
    <message>
        <source>the tensor has no dimension {0}</source>
        <translation>der Tensor hat keine Dimension {0}</translation>
    </message>
    <message>
        <source>the values of this tensor are not known</source>
        <translation>die Werte dieses Tensors sind nicht bekannt</translation>
    </message>
    <message>
        <source>the {0} comes from layer {1} ({2})</source>
        <translation>der Typ {0} stammt aus der Schicht {1} ({2})</translation>
    </message>
    <message>
        <source>the {0} comes from the constant {1}</source>
        <translation>der Typ {0} stammt aus der Konstante {1}</translation>
    </message>
    <message>
        <source>the {0} comes from the input {1}</source>
        <translation>der Typ {0} stammt aus der Eingabe {1}</translation>
    </message>
    <message>
        <source>the {0} operation becomes a legacy {1} layer</source>
        <translation>die Operation {0} wird zu einer Legacy-Schicht {1}</translation>
    </message>
    <message>
        <source>there are more than {0} buffers</source>
        <translation>es gibt mehr als {0} Puffer</translation>
    </message>
    <message>
        <source>there are no inputs to compare on</source>
        <translation>es gibt keine Eingaben für den Vergleich</translation>
    </message>
    <message>
        <source>there are no values for {0}</source>
        <translation>für {0} gibt es keine Werte</translation>
    </message>
    <message numerus="yes">
        <source>there are {0} weights where {1} are needed</source>
        <extracomment>{0} is the count. Singular: &quot;there is {0} weight where {1} are needed&quot;</extracomment>
        <translation>
            <numerusform>es gibt {0} Gewicht, wo {1} nötig sind</numerusform>
            <numerusform>es gibt {0} Gewichte, wo {1} nötig sind</numerusform>
        </translation>
    </message>
    <message>
        <source>there can be 0 to {0} extra slices, not {1}</source>
        <translation>es kann 0 bis {0} zusätzliche Slices geben, nicht {1}</translation>
    </message>
    <message>
        <source>there is a pass {0} already</source>
        <translation>es gibt schon einen Pass {0}</translation>
    </message>
    <message>
        <source>there is no axis {0} in a tensor of rank {1}</source>
        <translation>in einem Tensor vom Rang {1} gibt es keine Achse {0}</translation>
    </message>
    <message>
        <source>there is no command {0}; the nearest is {1}</source>
        <translation>es gibt keinen Befehl {0}; am nächsten kommt {1}</translation>
    </message>
    <message>
        <source>there is no element type {0}</source>
        <translation>es gibt keinen Elementtyp {0}</translation>
    </message>
    <message>
        <source>there is no element-wise function number {0}</source>
        <translation>es gibt keine elementweise Funktion Nummer {0}</translation>
    </message>
    <message>
        <source>there is no graph to compare</source>
        <translation>es gibt keinen Graphen zum Vergleichen</translation>
    </message>
    <message>
        <source>there is no input named &quot;{0}&quot;; the inputs are {1}</source>
        <translation>es gibt keine Eingabe namens „{0}“; die Eingaben sind {1}</translation>
    </message>
    <message>
        <source>there is no input or output {0}</source>
        <translation>es gibt keine Ein- oder Ausgabe {0}</translation>
    </message>
    <message>
        <source>there is no input {0}</source>
        <translation>es gibt keine Eingabe {0}</translation>
    </message>
    <message>
        <source>there is no input {0}; the network wants {1}</source>
        <translation>es gibt keine Eingabe {0}; das Netz erwartet {1}</translation>
    </message>
    <message>
        <source>there is no key {0}; the nearest valid one is {1}</source>
        <translation>es gibt keinen Schlüssel {0}; der nächste gültige ist {1}</translation>
    </message>
    <message>
        <source>there is no layer {0} to cut at; the nearest name is {1}</source>
        <translation>es gibt keine Schicht {0} zum Abschneiden; der ähnlichste Name ist {1}</translation>
    </message>
    <message>
        <source>there is no location {0}</source>
        <translation>es gibt keinen Ort {0}</translation>
    </message>
    <message>
        <source>there is no panel {0}; the panels are {1}</source>
        <translation>es gibt kein Panel {0}; die Panels sind {1}</translation>
    </message>
    <message>
        <source>there is no pass number {0}</source>
        <translation>es gibt keinen Pass Nummer {0}</translation>
    </message>
    <message>
        <source>there is no pass {0}; with these options the passes are {1}</source>
        <translation>es gibt keinen Pass {0}; mit diesen Optionen sind die Pässe {1}</translation>
    </message>
    <message>
        <source>there is nothing to concatenate</source>
        <translation>es gibt nichts zu verketten</translation>
    </message>
    <message>
        <source>these {0} match nothing in the graph by name and size: {1}</source>
        <translation>diese {0} passen nach Name und Größe zu nichts im Graphen: {1}</translation>
    </message>
    <message>
        <source>this computer has no memory for a packet that it sent.</source>
        <translation>dieser Rechner hat keinen Speicher für ein Paket, das er gesendet hat.</translation>
    </message>
    <message>
        <source>this tensor holds no values</source>
        <translation>dieser Tensor enthält keine Werte</translation>
    </message>
    <message>
        <source>together the permutations leave every element where it was</source>
        <translation>zusammen lassen die Permutationen jedes Element, wo es war</translation>
    </message>
    <message>
        <source>turn {0} of a loop reaches outside its tensor</source>
        <translation>Durchlauf {0} einer Schleife reicht über ihren Tensor hinaus</translation>
    </message>
    <message>
        <source>two layers were called {0}</source>
        <translation>zwei Schichten hießen {0}</translation>
    </message>
    <message>
        <source>two tensors are called {0}</source>
        <translation>zwei Tensoren heißen {0}</translation>
    </message>
    <message>
        <source>unloading the blob</source>
        <translation>beim Entladen des Blobs</translation>
    </message>
    <message>
        <source>weights and biases are multiplied by {0}, and the result divided again, so that small products keep their precision in the hardware engine</source>
        <translation>Gewichte und Bias werden mit {0} multipliziert und das Ergebnis wieder geteilt, damit kleine Produkte in der Hardware-Engine ihre Genauigkeit behalten</translation>
    </message>
    <message>
        <source>weights of shape {0} do not fit an input of shape {1}</source>
        <translation>Gewichte der Form {0} passen nicht zu einer Eingabe der Form {1}</translation>
    </message>
    <message>
        <source>without the hardware engine, stages are fastest with {0} in order {1}</source>
        <translation>ohne die Hardware-Engine sind Stufen mit {0} in der Reihenfolge {1} am schnellsten</translation>
    </message>
    <message>
        <source>writing loop {0} as an old IR is not yet supported</source>
        <translation>die Schleife {0} als alte IR zu schreiben wird noch nicht unterstützt</translation>
    </message>
    <message>
        <source>{0} ({1}) cannot lie at offset {2} with the strides {3}</source>
        <translation>{0} ({1}) kann mit den Strides {3} nicht bei Offset {2} liegen</translation>
    </message>
    <message>
        <source>{0} ({1}): {2}</source>
        <translation>{0} ({1}): {2}</translation>
    </message>
    <message>
        <source>{0} If the network really needs longer, raise --usb-timeout.</source>
        <translation>{0} Braucht das Netz wirklich länger, erhöhen Sie --usb-timeout.</translation>
    </message>
    <message>
        <source>{0} See stagescope-cli {1} --help.</source>
        <translation>{0} Siehe stagescope-cli {1} --help.</translation>
    </message>
    <message>
        <source>{0} adds the negative of what it subtracted</source>
        <translation>{0} addiert das Negative dessen, was subtrahiert wurde</translation>
    </message>
    <message>
        <source>{0} adds the padding of {1} itself</source>
        <translation>{0} fügt das Padding von {1} selbst hinzu</translation>
    </message>
    <message>
        <source>{0} and {1} are one transpose</source>
        <translation>{0} und {1} sind eine einzige Transposition</translation>
    </message>
    <message>
        <source>{0} and {1} each have a place already, so {2} cannot give them one buffer</source>
        <translation>{0} und {1} haben beide schon einen Platz; {2} kann ihnen daher keinen gemeinsamen Puffer geben</translation>
    </message>
    <message>
        <source>{0} and {1} multiply by 1 and add 0</source>
        <translation>{0} und {1} multiplizieren mit 1 und addieren 0</translation>
    </message>
    <message>
        <source>{0} and {1} must share a buffer, but each has a place already</source>
        <translation>{0} und {1} müssen sich einen Puffer teilen, haben aber beide schon einen Platz</translation>
    </message>
    <message>
        <source>{0} and {1} only dilate {2}</source>
        <translation>{0} und {1} dilatieren nur {2}</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>{0} arranges its constants for the layout that it was given</source>
        <translation>{0} ordnet die Konstanten für das zugewiesene Layout an</translation>
    </message>
    <message>
        <source>{0} becomes a Normalize layer, which also scales its result</source>
        <translation>{0} wird zu einer Normalize-Schicht, die ihr Ergebnis auch skaliert</translation>
    </message>
    <message>
        <source>{0} becomes a legacy sequence, which has no axis for the direction</source>
        <translation>{0} wird zu einer Legacy-Sequenz, die keine Achse für die Richtung hat</translation>
    </message>
    <message>
        <source>{0} becomes one sequence for each direction</source>
        <translation>{0} wird zu einer Sequenz je Richtung</translation>
    </message>
    <message>
        <source>{0} broadcasts its operands itself, and does not need {1}</source>
        <translation>{0} broadcastet die Operanden selbst und braucht {1} nicht</translation>
    </message>
    <message>
        <source>{0} bytes are due where only {1} are left</source>
        <translation>{0} Bytes werden erwartet, aber nur {1} sind übrig</translation>
    </message>
    <message>
        <source>{0} bytes are too few for {1} values of shape {2}</source>
        <translation>{0} Bytes sind zu wenig für {1}-Werte der Form {2}</translation>
    </message>
    <message>
        <source>{0} bytes do not fill a tensor {1}</source>
        <translation>{0} Bytes füllen keinen Tensor {1}</translation>
    </message>
    <message>
        <source>{0} can apply {1} as it writes its result</source>
        <translation>{0} kann {1} beim Schreiben des Ergebnisses anwenden</translation>
    </message>
    <message>
        <source>{0} cannot be a stage type</source>
        <translation>{0} kann kein Stufentyp sein</translation>
    </message>
    <message>
        <source>{0} cannot be resized to {1}</source>
        <translation>{0} kann nicht auf {1} skaliert werden</translation>
    </message>
    <message>
        <source>{0} cannot be switched off; the optional passes are {1}</source>
        <translation>{0} lässt sich nicht abschalten; die optionalen Pässe sind {1}</translation>
    </message>
    <message>
        <source>{0} cannot be {1}</source>
        <translation>{0} kann nicht {1} sein</translation>
    </message>
    <message>
        <source>{0} cannot read {1} with the strides of {2}</source>
        <translation>{0} kann {1} nicht mit den Strides von {2} lesen</translation>
    </message>
    <message>
        <source>{0} cannot take a batch, so it is repeated for each of the {1} items</source>
        <translation>{0} kann keinen Batch verarbeiten und wird daher für jedes der {1} Elemente wiederholt</translation>
    </message>
    <message>
        <source>{0} cannot write straight into {1}, or else {2}</source>
        <translation>{0} kann nicht direkt in {1} schreiben; sonst gälte: {2}</translation>
    </message>
    <message>
        <source>{0} cannot write {1} with the strides of {2}</source>
        <translation>{0} kann {1} nicht mit den Strides von {2} schreiben</translation>
    </message>
    <message>
        <source>{0} changes nothing</source>
        <translation>{0} ändert nichts</translation>
    </message>
    <message>
        <source>{0} channels are too few for {1} bins of {2} outputs</source>
        <translation>{0} Kanäle sind zu wenig für {1} Zellen mit je {2} Ausgaben</translation>
    </message>
    <message numerus="yes">
        <source>{0} channels cannot be put in {1} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{0} channel cannot be put in {1} groups&quot;</extracomment>
        <translation>
            <numerusform>{0} Kanal lässt sich nicht in {1} Gruppen teilen</numerusform>
            <numerusform>{0} Kanäle lassen sich nicht in {1} Gruppen teilen</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} channels do not hold {1} boxes of {2} values</source>
        <translation>{0} Kanäle fassen keine {1} Boxen mit je {2} Werten</translation>
    </message>
    <message>
        <source>{0} costs nothing if its tensors share one buffer</source>
        <translation>{0} kostet nichts, wenn sich die Tensoren einen Puffer teilen</translation>
    </message>
    <message>
        <source>{0} does not compile: pass {1} failed</source>
        <translation>{0} lässt sich nicht kompilieren: Pass {1} ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>{0} does not depend on the values of the inputs, and is computed now</source>
        <translation>{0} hängt nicht von den Werten der Eingaben ab und wird jetzt berechnet</translation>
    </message>
    <message>
        <source>{0} does not depend on {1}, and can run while the hardware engine is busy with it</source>
        <translation>{0} hängt nicht von {1} ab und kann laufen, während die Hardware-Engine damit beschäftigt ist</translation>
    </message>
    <message>
        <source>{0} does not expect the argument {1}</source>
        <translation>{0} erwartet das Argument {1} nicht</translation>
    </message>
    <message>
        <source>{0} does not multiply by one constant matrix, so it becomes a Gemm</source>
        <translation>{0} multipliziert nicht mit einer einzigen konstanten Matrix und wird daher zu einem Gemm</translation>
    </message>
    <message>
        <source>{0} does the work of {1} itself</source>
        <translation>{0} erledigt die Arbeit von {1} selbst</translation>
    </message>
    <message>
        <source>{0} fits in CMX, so {1} can write straight into it</source>
        <translation>{0} passt ins CMX; {1} kann daher direkt hineinschreiben</translation>
    </message>
    <message>
        <source>{0} flattens a tensor of any batch</source>
        <translation>{0} flacht einen Tensor mit beliebigem Batch ab</translation>
    </message>
    <message>
        <source>{0} flattens its input itself, and does not need {1}</source>
        <translation>{0} flacht die Eingabe selbst ab und braucht {1} nicht</translation>
    </message>
    <message>
        <source>{0} fully connected stages read {1}, and one pass over it serves them all</source>
        <translation>{0} vollverbundene Stufen lesen {1}, und ein Durchgang darüber bedient sie alle</translation>
    </message>
    <message>
        <source>{0} gives the same as {1}</source>
        <translation>{0} liefert dasselbe wie {1}</translation>
    </message>
    <message>
        <source>{0} gives the same result before {1}, where it may merge into an earlier stage</source>
        <translation>{0} liefert vor {1} dasselbe Ergebnis und kann dort mit einer früheren Stufe verschmelzen</translation>
    </message>
    <message>
        <source>{0} has a dimension without a size</source>
        <translation>{0} hat eine Dimension ohne Größe</translation>
    </message>
    <message>
        <source>{0} has a factor or a term for each channel, and becomes a ScaleShift</source>
        <translation>{0} hat einen Faktor oder Summanden je Kanal und wird zu einem ScaleShift</translation>
    </message>
    <message>
        <source>{0} has changed since the project was saved</source>
        <translation>{0} hat sich seit dem Speichern des Projekts geändert</translation>
    </message>
    <message>
        <source>{0} has no dimensions</source>
        <translation>{0} hat keine Dimensionen</translation>
    </message>
    <message>
        <source>{0} has no elements, which the device does not allow</source>
        <translation>{0} hat keine Elemente, was das Gerät nicht erlaubt</translation>
    </message>
    <message>
        <source>{0} has no largest shape</source>
        <translation>{0} hat keine größte Form</translation>
    </message>
    <message>
        <source>{0} has no place in memory</source>
        <translation>{0} hat keinen Platz im Speicher</translation>
    </message>
    <message>
        <source>{0} has one number for all elements, and becomes ({1} x + {2}) to the power {3}</source>
        <translation>{0} hat eine Zahl für alle Elemente und wird zu ({1} x + {2}) hoch {3}</translation>
    </message>
    <message>
        <source>{0} has the shape {1}</source>
        <translation>{0} hat die Form {1}</translation>
    </message>
    <message>
        <source>{0} has values too small for FP16, which is precise only down to 6.1e-5: it reaches at most {1}, and of {2} values {3} become zero and {4} subnormal</source>
        <translation>{0} hat Werte, die zu klein für FP16 sind, das nur bis 6.1e-5 hinab genau ist: Erreicht wird höchstens {1}, und von {2} Werten werden {3} null und {4} subnormal</translation>
    </message>
    <message>
        <source>{0} has {1} dimensions, and the device allows {2}</source>
        <translation>{0} hat {1} Dimensionen, und das Gerät erlaubt {2}</translation>
    </message>
    <message>
        <source>{0} holds no arrays</source>
        <translation>{0} enthält keine Arrays</translation>
    </message>
    <message>
        <source>{0} holds no firmware ({1}). {2}</source>
        <translation>{0} enthält keine Firmware ({1}). {2}</translation>
    </message>
    <message>
        <source>{0} holds no picture, .npy or .npz</source>
        <translation>{0} enthält weder Bild noch .npy noch .npz</translation>
    </message>
    <message>
        <source>{0} holds {1}, which is not an input</source>
        <translation>{0} enthält {1}, was keine Eingabe ist</translation>
    </message>
    <message>
        <source>{0} input channels exceed the limit of {1}</source>
        <translation>{0} Eingangskanäle überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another dims order</source>
        <translation>{0} ist eine Sicht auf {1}, hat aber eine andere Dimensionsreihenfolge</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but has another type</source>
        <translation>{0} ist eine Sicht auf {1}, hat aber einen anderen Typ</translation>
    </message>
    <message>
        <source>{0} is a view of {1}, but needs a buffer of its own</source>
        <translation>{0} ist eine Sicht auf {1}, braucht aber einen eigenen Puffer</translation>
    </message>
    <message>
        <source>{0} is a wheel or zip file that was cut short. {1}</source>
        <translation>{0} ist ein unvollständiges Wheel oder ZIP-Archiv. {1}</translation>
    </message>
    <message>
        <source>{0} is compiled already, so its shapes, preprocessing and outputs cannot be changed</source>
        <translation>{0} ist schon kompiliert; Formen, Vorverarbeitung und Ausgaben lassen sich daher nicht ändern</translation>
    </message>
    <message>
        <source>{0} is computed in {1}, and then converted</source>
        <translation>{0} wird in {1} berechnet und dann umgewandelt</translation>
    </message>
    <message>
        <source>{0} is damaged: {1} cannot be unpacked. {2}</source>
        <translation>{0} ist beschädigt: {1} lässt sich nicht entpacken. {2}</translation>
    </message>
    <message>
        <source>{0} is done on each of the {1} inputs of {2}, where it may merge into a hardware convolution</source>
        <translation>{0} wird auf jeder der {1} Eingaben von {2} ausgeführt, wo es mit einer Hardware-Faltung verschmelzen kann</translation>
    </message>
    <message>
        <source>{0} is given two different sizes</source>
        <translation>für {0} sind zwei verschiedene Größen angegeben</translation>
    </message>
    <message>
        <source>{0} is moved to DDR, because {1}</source>
        <translation>{0} wird ins DDR verschoben, denn {1}</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X: it does not start as one</source>
        <translation>{0} ist kein Blob für den Myriad X: Die Datei beginnt nicht wie einer</translation>
    </message>
    <message>
        <source>{0} is not a dims order</source>
        <translation>{0} ist keine Dimensionsreihenfolge</translation>
    </message>
    <message>
        <source>{0} is not a plugin: {1}</source>
        <translation>{0} ist kein Plugin: {1}</translation>
    </message>
    <message>
        <source>{0} is not an .npz archive, or is cut short</source>
        <translation>{0} ist kein .npz-Archiv oder unvollständig</translation>
    </message>
    <message>
        <source>{0} is not in the same memory as {1}, of which it is a view</source>
        <translation>{0} liegt nicht im selben Speicher wie {1}, auf das es eine Sicht ist</translation>
    </message>
    <message>
        <source>{0} is one reshape of {1} to {2}</source>
        <translation>{0} ist eine einzige Umformung von {1} zu {2}</translation>
    </message>
    <message>
        <source>{0} is past the limit of 16 MiB for a project</source>
        <translation>{0} überschreitet die Grenze von 16 MiB für ein Projekt</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB for a file</source>
        <translation>{0} überschreitet die Grenze von 2 GiB für eine Datei</translation>
    </message>
    <message>
        <source>{0} is taken for a picture, but there is no image input for it</source>
        <translation>{0} wird als Bild verstanden, aber es gibt keine Bildeingabe dafür</translation>
    </message>
    <message>
        <source>{0} is too large for the device</source>
        <translation>{0} ist zu groß für das Gerät</translation>
    </message>
    <message>
        <source>{0} is too large to be firmware. {1}</source>
        <translation>{0} ist zu groß, um Firmware zu sein. {1}</translation>
    </message>
    <message>
        <source>{0} is {1} off by its own doing, but the outputs stay within the tolerance</source>
        <translation>{0} weicht von sich aus um {1} ab, aber die Ausgaben bleiben in der Toleranz</translation>
    </message>
    <message>
        <source>{0} is {1} on the device already</source>
        <translation>{0} ist auf dem Gerät schon {1}</translation>
    </message>
    <message>
        <source>{0} is {1}, but must be a list of boxes with four corners each</source>
        <translation>{0} ist {1}, muss aber eine Liste von Boxen mit je vier Koordinaten sein</translation>
    </message>
    <message>
        <source>{0} is {1}, which the device does not have</source>
        <translation>{0} ist {1}, was das Gerät nicht hat</translation>
    </message>
    <message>
        <source>{0} keeps the whole of its input</source>
        <translation>{0} behält die ganze Eingabe</translation>
    </message>
    <message>
        <source>{0} layers cannot be compiled:
{1}</source>
        <translation>{0} Schichten lassen sich nicht kompilieren:
{1}</translation>
    </message>
    <message>
        <source>{0} lies in memory that no earlier stage writes</source>
        <translation>{0} liegt in Speicher, den keine frühere Stufe schreibt</translation>
    </message>
    <message>
        <source>{0} lies in the same bytes as what this reads</source>
        <translation>{0} liegt in denselben Bytes wie das, was hier gelesen wird</translation>
    </message>
    <message>
        <source>{0} lies inside {1} already</source>
        <translation>{0} liegt schon in {1}</translation>
    </message>
    <message>
        <source>{0} lies outside its packet</source>
        <translation>{0} liegt außerhalb seines Pakets</translation>
    </message>
    <message>
        <source>{0} makes a matrix for {1} from any batch</source>
        <translation>{0} macht aus jedem Batch eine Matrix für {1}</translation>
    </message>
    <message>
        <source>{0} moves behind {1}, where it has less to do</source>
        <translation>{0} rückt hinter {1}, wo weniger zu tun ist</translation>
    </message>
    <message>
        <source>{0} moves only axes of size 1, so no element moves</source>
        <translation>{0} verschiebt nur Achsen der Größe 1; kein Element bewegt sich also</translation>
    </message>
    <message>
        <source>{0} multiplies by -1</source>
        <translation>{0} multipliziert mit -1</translation>
    </message>
    <message>
        <source>{0} multiplies by a constant matrix, which makes it a fully connected layer</source>
        <translation>{0} multipliziert mit einer konstanten Matrix und ist damit eine vollverbundene Schicht</translation>
    </message>
    <message>
        <source>{0} multiplies by the inverse of its divisor</source>
        <translation>{0} multipliziert mit dem Kehrwert des Divisors</translation>
    </message>
    <message>
        <source>{0} must be VPU_MYRIAD_2480: Stagescope compiles only for the Myriad X</source>
        <translation>{0} muss VPU_MYRIAD_2480 sein: Stagescope kompiliert nur für den Myriad X</translation>
    </message>
    <message>
        <source>{0} must be a constant</source>
        <translation>{0} muss eine Konstante sein</translation>
    </message>
    <message>
        <source>{0} needs a FILE</source>
        <translation>{0} braucht ein FILE</translation>
    </message>
    <message>
        <source>{0} needs its input in order {1}, but {2} has order {3}</source>
        <translation>{0} braucht die Eingabe in der Reihenfolge {1}, aber {2} hat die Reihenfolge {3}</translation>
    </message>
    <message>
        <source>{0} needs its input with strides {1}, but {2} has {3}</source>
        <translation>{0} braucht die Eingabe mit den Strides {1}, aber {2} hat {3}</translation>
    </message>
    <message>
        <source>{0} needs strides {1}</source>
        <translation>{0} braucht die Strides {1}</translation>
    </message>
    <message>
        <source>{0} needs strides {1}, but inside {2} it would have {3}</source>
        <translation>{0} braucht die Strides {1}, hätte in {2} aber {3}</translation>
    </message>
    <message>
        <source>{0} now multiplies before {1} adds</source>
        <translation>{0} multipliziert jetzt, bevor {1} addiert</translation>
    </message>
    <message>
        <source>{0} of opset {1} is newer than the compiler, and takes an earlier form</source>
        <translation>{0} aus Opset {1} ist neuer als der Compiler und nimmt eine frühere Form an</translation>
    </message>
    <message>
        <source>{0} only joins the slices of {1} in another order</source>
        <translation>{0} fügt nur die Ausschnitte von {1} in anderer Reihenfolge zusammen</translation>
    </message>
    <message>
        <source>{0} or its readers need its output with strides {1}</source>
        <translation>{0} oder ihre Leser brauchen die Ausgabe mit den Strides {1}</translation>
    </message>
    <message>
        <source>{0} overflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} läuft in FP16 über, was den Ausgaben bei dieser Eingabe aber nicht schadet</translation>
    </message>
    <message>
        <source>{0} reaches outside {1}, of which it is a view</source>
        <translation>{0} reicht über {1} hinaus, auf das es eine Sicht ist</translation>
    </message>
    <message>
        <source>{0} reaches {1}, so it is stored times 2^{2}</source>
        <translation>{0} erreicht {1} und wird daher mal 2^{2} gespeichert</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: it is a port of the network</source>
        <translation>{0} erreicht {1}, was FP16 nicht fasst, und lässt sich nicht umskalieren: Es ist ein Port des Netzes</translation>
    </message>
    <message>
        <source>{0} reaches {1}, which FP16 cannot hold, and cannot be rescaled: stage {2} of type {3} needs its true values</source>
        <translation>{0} erreicht {1}, was FP16 nicht fasst, und lässt sich nicht umskalieren: Stufe {2} vom Typ {3} braucht die wahren Werte</translation>
    </message>
    <message>
        <source>{0} reduces only axes of size 1</source>
        <translation>{0} reduziert nur Achsen der Größe 1</translation>
    </message>
    <message>
        <source>{0} replaces whole slices</source>
        <translation>{0} ersetzt ganze Ausschnitte</translation>
    </message>
    <message>
        <source>{0} reshapes {1}, but has another size</source>
        <translation>{0} formt {1} um, hat aber eine andere Größe</translation>
    </message>
    <message>
        <source>{0} slices of {1} along axis {2} are one split</source>
        <translation>{0} Ausschnitte von {1} entlang Achse {2} sind eine einzige Aufteilung</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages from {1} on cannot take a batch, so they loop over its {2} items</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage, {1}, cannot take a batch, so it loops over its {2} items&quot;</extracomment>
        <translation>
            <numerusform>{0} Stufe, {1}, kann keinen Batch verarbeiten und läuft daher in einer Schleife über dessen {2} Elemente</numerusform>
            <numerusform>{0} Stufen ab {1} können keinen Batch verarbeiten und laufen daher in einer Schleife über dessen {2} Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} starts at byte {1} of its buffer, but the hardware engine needs a multiple of {2}</source>
        <translation>{0} beginnt bei Byte {1} seines Puffers, aber die Hardware-Engine braucht ein Vielfaches von {2}</translation>
    </message>
    <message>
        <source>{0} streams are impossible: the nearest valid number is {1}</source>
        <translation>{0} Streams sind unmöglich: Die nächste gültige Zahl ist {1}</translation>
    </message>
    <message>
        <source>{0} takes NAME[STRIDE,STRIDE,...] for each port, not &quot;{1}&quot;</source>
        <translation>{0} erwartet NAME[STRIDE,STRIDE,...] für jeden Port, nicht „{1}“</translation>
    </message>
    <message>
        <source>{0} takes YES or NO, not &quot;{1}&quot;</source>
        <translation>{0} erwartet YES oder NO, nicht „{1}“</translation>
    </message>
    <message>
        <source>{0} takes a whole number, or -1 for the default, not &quot;{1}&quot;</source>
        <translation>{0} erwartet eine ganze Zahl oder -1 für den Standard, nicht „{1}“</translation>
    </message>
    <message>
        <source>{0} takes bytes {1} to {2} of {3}, which has only {4}</source>
        <translation>{0} belegt die Bytes {1} bis {2} von {3}, das nur {4} hat</translation>
    </message>
    <message>
        <source>{0} takes every element of one block, which is a crop</source>
        <translation>{0} nimmt jedes Element eines Blocks und ist damit ein Zuschnitt</translation>
    </message>
    <message>
        <source>{0} takes its sizes straight from {1} and {2}; a later pass computes its boxes</source>
        <translation>{0} nimmt die Größen direkt von {1} und {2}; ein späterer Pass berechnet die Boxen</translation>
    </message>
    <message>
        <source>{0} takes one of the {1} items at a time</source>
        <translation>{0} nimmt jeweils eines der {1} Elemente</translation>
    </message>
    <message>
        <source>{0} takes out the axis that {1} put in</source>
        <translation>{0} entfernt die Achse, die {1} eingefügt hat</translation>
    </message>
    <message>
        <source>{0} takes the form of opset 1</source>
        <translation>{0} nimmt die Form von Opset 1 an</translation>
    </message>
    <message>
        <source>{0} takes the same slice as {1}</source>
        <translation>{0} nimmt denselben Ausschnitt wie {1}</translation>
    </message>
    <message>
        <source>{0} underflows FP16, but for this input it does the outputs no harm</source>
        <translation>{0} hat in FP16 einen Unterlauf, was den Ausgaben bei dieser Eingabe aber nicht schadet</translation>
    </message>
    <message>
        <source>{0} undoes {1}</source>
        <translation>{0} macht {1} rückgängig</translation>
    </message>
    <message>
        <source>{0} values cannot be compared with {1}</source>
        <translation>{0} Werte lassen sich nicht mit {1} vergleichen</translation>
    </message>
    <message>
        <source>{0} values cannot be read as elements of {1} bytes</source>
        <translation>{0}-Werte lassen sich nicht als Elemente von {1} Bytes lesen</translation>
    </message>
    <message numerus="yes">
        <source>{0} values cannot serve {1} channels</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value cannot serve {1} channels&quot;</extracomment>
        <translation>
            <numerusform>{0} Wert reicht nicht für {1} Kanäle</numerusform>
            <numerusform>{0} Werte passen nicht zu {1} Kanälen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values do not fill a tensor of shape {1}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value does not fill a tensor of shape {1}&quot;</extracomment>
        <translation>
            <numerusform>{0} Wert füllt keinen Tensor der Form {1}</numerusform>
            <numerusform>{0} Werte füllen keinen Tensor der Form {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} values from index {1} do not lie in an axis of size {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value from index {1} does not lie in an axis of size {2}&quot;</extracomment>
        <translation>
            <numerusform>{0} Wert ab Index {1} liegt nicht in einer Achse der Größe {2}</numerusform>
            <numerusform>{0} Werte ab Index {1} liegen nicht in einer Achse der Größe {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} weights for each multiplier exceed the limit of {1}</source>
        <translation>{0} Gewichte je Multiplizierer überschreiten die Grenze von {1}</translation>
    </message>
    <message>
        <source>{0} widens the same tensor to the same size</source>
        <translation>{0} erweitert denselben Tensor auf dieselbe Größe</translation>
    </message>
    <message>
        <source>{0} works on a sequence, which the device takes as an image of one row</source>
        <translation>{0} arbeitet auf einer Sequenz, die das Gerät als einzeiliges Bild behandelt</translation>
    </message>
    <message>
        <source>{0} would be past the limit of 16 MiB for a project</source>
        <translation>{0} würde die Grenze von 16 MiB für ein Projekt überschreiten</translation>
    </message>
    <message>
        <source>{0} would overflow FP16 above 11.09, so its input is limited to {1}</source>
        <translation>{0} würde über 11.09 in FP16 überlaufen; die Eingabe wird daher auf {1} begrenzt</translation>
    </message>
    <message>
        <source>{0} writes order {1}</source>
        <translation>{0} schreibt die Reihenfolge {1}</translation>
    </message>
    <message>
        <source>{0} writes order {1}, but the network&apos;s output has order {2}</source>
        <translation>{0} schreibt die Reihenfolge {1}, aber die Ausgabe des Netzes hat die Reihenfolge {2}</translation>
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
        <translation>{0}, und sie passen nicht zu ihrem Fenster</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>{0}. The result is right until pass {1}</source>
        <translation>{0}. Das Ergebnis stimmt bis zum Pass {1}</translation>
    </message>
    <message>
        <source>{0}: Stagescope does not yet support custom OpenCL layers</source>
        <translation>{0}: Stagescope unterstützt noch keine eigenen OpenCL-Schichten</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{0}; and {1} more</source>
        <translation>{0}; weitere: {1}</translation>
    </message>
    <message>
        <source>{0}; the network wants {1}</source>
        <translation>{0}; das Netz erwartet {1}</translation>
    </message>
    <message>
        <source>{0}; the pooling runs on its own again, because with it {1}</source>
        <translation>{0}; das Pooling läuft wieder für sich, denn mit ihm gilt: {1}</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}; {1}</translation>
    </message>
    <message>
        <source>{0}=&quot;{1}&quot; names a layer that does not exist</source>
        <translation>{0}=&quot;{1}&quot; nennt eine Schicht, die es nicht gibt</translation>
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
Es wurde auch keine Firmware gefunden. {1}</translation>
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
            <numerusform>{1} CMX-Slices sind mit {0} Stream unmöglich: Die nächste gültige Zahl ist {2}</numerusform>
            <numerusform>{1} CMX-Slices sind mit {0} Streams unmöglich: Die nächste gültige Zahl ist {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} SHAVEs are impossible with {0} streams: the nearest valid number is {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} SHAVEs are impossible with {0} stream: the nearest valid number is {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} SHAVEs sind mit {0} Stream unmöglich: Die nächste gültige Zahl ist {2}</numerusform>
            <numerusform>{1} SHAVEs sind mit {0} Streams unmöglich: Die nächste gültige Zahl ist {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes a pooling over {0} values</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes a pooling over {0} value&quot;</extracomment>
        <translation>
            <numerusform>{1} wird zu einem Pooling über {0} Wert</numerusform>
            <numerusform>{1} wird zu einem Pooling über {0} Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} becomes {0} layers that each repeat one axis</source>
        <extracomment>{0} is the count. Singular: &quot;{1} becomes {0} layer that repeats one axis&quot;</extracomment>
        <translation>
            <numerusform>{1} wird zu {0} Schicht, die eine Achse wiederholt</numerusform>
            <numerusform>{1} wird zu {0} Schichten, die je eine Achse wiederholen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} axes, so it cannot have the order that is given</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} axis, so it cannot have the order that is given&quot;</extracomment>
        <translation>
            <numerusform>{1} hat {0} Achse und kann daher nicht die angegebene Reihenfolge haben</numerusform>
            <numerusform>{1} hat {0} Achsen und kann daher nicht die angegebene Reihenfolge haben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but needs {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but needs {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} hat {0} Wert, braucht aber {2}</numerusform>
            <numerusform>{1} hat {0} Werte, braucht aber {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {0} values, but the input has {2} spatial axes</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {0} value, but the input has {2} spatial axes&quot;</extracomment>
        <translation>
            <numerusform>{1} hat {0} Wert, aber die Eingabe hat {2} räumliche Achsen</numerusform>
            <numerusform>{1} hat {0} Werte, aber die Eingabe hat {2} räumliche Achsen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} has {2} axes, but {0} strides are given for it</source>
        <extracomment>{0} is the count. Singular: &quot;{1} has {2} axes, but {0} stride is given for it&quot;</extracomment>
        <translation>
            <numerusform>{1} hat {2} Achsen, aber dafür ist {0} Stride angegeben</numerusform>
            <numerusform>{1} hat {2} Achsen, aber dafür sind {0} Strides angegeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values are not finite</source>
        <extracomment>{0} is the count. Singular: &quot;{1} reaches {2}, past FP16&apos;s limit of 65504, so {0} of {3} values is not finite&quot;</extracomment>
        <translation>
            <numerusform>{1} erreicht {2} und überschreitet die FP16-Grenze von 65504; daher ist {0} von {3} Werten nicht endlich</numerusform>
            <numerusform>{1} erreicht {2} und überschreitet die FP16-Grenze von 65504; daher sind {0} von {3} Werten nicht endlich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} should hold {0} values, not {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} should hold {0} value, not {2}&quot;</extracomment>
        <translation>
            <numerusform>{1} sollte {0} Wert enthalten, nicht {2}</numerusform>
            <numerusform>{1} sollte {0} Werte enthalten, nicht {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} takes its input as a matrix of {0} rows</source>
        <extracomment>{0} is the count. Singular: &quot;{1} takes its input as a matrix of {0} row&quot;</extracomment>
        <translation>
            <numerusform>{1} nimmt die Eingabe als Matrix mit {0} Zeile</numerusform>
            <numerusform>{1} nimmt die Eingabe als Matrix mit {0} Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} input channels in {0} groups</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} input channels in {0} group&quot;</extracomment>
        <translation>
            <numerusform>{1} Gewichte passen nicht zu {2} Eingangskanälen in {0} Gruppe</numerusform>
            <numerusform>{1} Gewichte passen nicht zu {2} Eingangskanälen in {0} Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1} weights do not fit {2} inputs and {0} outputs</source>
        <extracomment>{0} is the count. Singular: &quot;{1} weights do not fit {2} inputs and {0} output&quot;</extracomment>
        <translation>
            <numerusform>{1} Gewichte passen nicht zu {2} Eingaben und {0} Ausgabe</numerusform>
            <numerusform>{1} Gewichte passen nicht zu {2} Eingaben und {0} Ausgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing {0}</source>
        <translation>{0} wird verglichen</translation>
    </message>
    <message>
        <source>Copies: {0} in the first, {1} in the second.</source>
        <translation>Kopien: {0} auf der ersten Seite, {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>In the end they are the same again.</source>
        <translation>Am Ende sind sie wieder gleich.</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler stopped in the pass that follows {0}</source>
        <translation>Intels Compiler hat in dem Pass angehalten, der auf {0} folgt</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} gives its origin as &quot;{1}&quot;</source>
        <translation>Intels Dump nach {0} gibt als Herkunft „{1}“ an</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} has it so, and gives no reason</source>
        <translation>Intels Dump nach {0} zeigt es so und nennt keinen Grund</translation>
    </message>
    <message>
        <source>Intel&apos;s dump after {0} no longer has it</source>
        <translation>in Intels Dump nach {0} kommt dies nicht mehr vor</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold no weights, so they cannot be run or written as a blob; open the model&apos;s .xml or its blob for that</source>
        <translation>Intels Dumps enthalten keine Gewichte und lassen sich daher weder ausführen noch als Blob schreiben; öffnen Sie dafür die .xml des Modells oder seinen Blob</translation>
    </message>
    <message>
        <source>It is the same program, with other weights: up to {0}% apart.</source>
        <translation>Es ist dasselbe Programm mit anderen Gewichten: bis zu {0}% auseinander.</translation>
    </message>
    <message>
        <source>It is the same program, with slightly different weights: up to {0}% apart.</source>
        <translation>Es ist dasselbe Programm mit leicht verschiedenen Gewichten: bis zu {0}% auseinander.</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options: attempt {0}</source>
        <translation>Die Optionen des Blobs werden gesucht: Versuch {0}</translation>
    </message>
    <message>
        <source>No options were found that turn {0} into {1}; it comes nearest with {2}.</source>
        <translation>Es wurden keine Optionen gefunden, die aus {0} {1} machen; am nächsten kommt es mit {2}.</translation>
    </message>
    <message>
        <source>Put the .bin beside the model, or name it with --weights FILE.</source>
        <translation>Legen Sie die .bin neben das Modell, oder nennen Sie sie mit --weights FILE.</translation>
    </message>
    <message>
        <source>Stage {0} ({1}), which is {2} in the second: {3}.</source>
        <translation>Stufe {0} ({1}), auf der zweiten Seite {2}: {3}.</translation>
    </message>
    <message>
        <source>Stage {0} ({1}): {2}.</source>
        <translation>Stufe {0} ({1}): {2}.</translation>
    </message>
    <message>
        <source>Stages on SHAVEs: {0} in the first, {1} in the second.</source>
        <translation>Stufen auf SHAVEs: {0} auf der ersten Seite, {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>Stages on the hardware engine: {0} in the first, {1} in the second.</source>
        <translation>Stufen auf der Hardware-Engine: {0} auf der ersten Seite, {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>Tensors in DDR: {0} KiB in the first, {1} KiB in the second.</source>
        <translation>Tensoren im DDR: {0} KiB auf der ersten Seite, {1} KiB auf der zweiten.</translation>
    </message>
    <message>
        <source>The batch is {0} in the first and {1} in the second.</source>
        <translation>Der Batch ist {0} auf der ersten Seite und {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>The blob is the first of the two, and that compilation is the second.</source>
        <translation>Der Blob ist die erste Seite, jene Kompilierung die zweite.</translation>
    </message>
    <message>
        <source>The first does not compile: {0}</source>
        <translation>Die erste Seite lässt sich nicht kompilieren: {0}</translation>
    </message>
    <message>
        <source>The inputs are {0} in the first and {1} in the second.</source>
        <translation>Die Eingaben sind {0} auf der ersten Seite und {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>The number of CMX slices is {0} in the first and {1} in the second.</source>
        <translation>Die Zahl der CMX-Slices ist {0} auf der ersten Seite und {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>The number of SHAVEs is {0} in the first and {1} in the second.</source>
        <translation>Die Zahl der SHAVEs ist {0} auf der ersten Seite und {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>The outputs are {0} in the first and {1} in the second.</source>
        <translation>Die Ausgaben sind {0} auf der ersten Seite und {1} auf der zweiten.</translation>
    </message>
    <message>
        <source>The second does not compile: {0}</source>
        <translation>Die zweite Seite lässt sich nicht kompilieren: {0}</translation>
    </message>
    <message numerus="yes">
        <source>They are different programs: {0} of {1} stages differ.</source>
        <extracomment>{0} is the count. Singular: &quot;They are different programs: {0} of {1} stages differs.&quot;</extracomment>
        <translation>
            <numerusform>Es sind verschiedene Programme: {0} von {1} Stufen weicht ab.</numerusform>
            <numerusform>Es sind verschiedene Programme: {0} von {1} Stufen weichen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are the same after each of the {0} passes that both have.</source>
        <extracomment>{0} is the count. Singular: &quot;They are the same after the {0} pass that both have.&quot;</extracomment>
        <translation>
            <numerusform>Sie sind nach dem {0} gemeinsamen Pass gleich.</numerusform>
            <numerusform>Sie sind nach jedem der {0} gemeinsamen Pässe gleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are the same.</source>
        <translation>Sie sind gleich.</translation>
    </message>
    <message>
        <source>They part at pass {0}.</source>
        <translation>Sie trennen sich bei Pass {0}.</translation>
    </message>
    <message>
        <source>To see whether that matters, give compare your framework&apos;s results with --expected.</source>
        <translation>Um zu sehen, ob das ins Gewicht fällt, geben Sie compare mit --expected die Ergebnisse Ihres Frameworks.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension with its value</source>
        <translation>„{0}“ ist keine Dimension mit ihrem Wert</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a dimension</source>
        <translation>„{0}“ ist keine Dimension</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a list in brackets</source>
        <translation>„{0}“ ist keine Liste in Klammern</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a size or an offset</source>
        <translation>„{0}“ ist weder Größe noch Offset</translation>
    </message>
    <message>
        <source>a blob of version {0}.{1} cannot be stamped as one of release 2021.4</source>
        <translation>ein Blob der Version {0}.{1} lässt sich nicht als einer von 2021.4 stempeln</translation>
    </message>
    <message>
        <source>an edge joins two nodes that it cannot join</source>
        <translation>eine Kante verbindet zwei Knoten, die sie nicht verbinden kann</translation>
    </message>
    <message>
        <source>at &quot;{0}&quot;, {1}</source>
        <translation>bei „{0}“: {1}</translation>
    </message>
    <message>
        <source>cannot read the dump {0}: {1}</source>
        <translation>der Dump {0} kann nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>cannot read the folder {0}: {1}</source>
        <translation>der Ordner {0} kann nicht gelesen werden: {1}</translation>
    </message>
    <message>
        <source>diff needs two sides: FILE and OTHER, or FILE and --other with the options that differ</source>
        <translation>diff braucht zwei Seiten: FILE und OTHER, oder FILE und --other mit den abweichenden Optionen</translation>
    </message>
    <message>
        <source>it has more layers than the limit of {0}</source>
        <translation>es gibt mehr Schichten als die Grenze von {0}</translation>
    </message>
    <message>
        <source>it has more ports than the limit of {0}</source>
        <translation>es gibt mehr Ports als die Grenze von {0}</translation>
    </message>
    <message>
        <source>it has more tags and attributes than the limit of {0}</source>
        <translation>es gibt mehr Tags und Attribute als die Grenze von {0}</translation>
    </message>
    <message numerus="yes">
        <source>it has {0} SHAVEs in the first and {1} in the second</source>
        <extracomment>{0} is the count. Singular: &quot;it has {0} SHAVE in the first and {1} in the second&quot;</extracomment>
        <translation>
            <numerusform>sie hat auf der ersten Seite {0} SHAVE und auf der zweiten {1}</numerusform>
            <numerusform>sie hat auf der ersten Seite {0} SHAVEs und auf der zweiten {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it has {0} only in the first</source>
        <translation>sie hat {0} nur auf der ersten Seite</translation>
    </message>
    <message>
        <source>it has {0} only in the second</source>
        <translation>sie hat {0} nur auf der zweiten Seite</translation>
    </message>
    <message>
        <source>it holds no graph</source>
        <translation>er enthält keinen Graphen</translation>
    </message>
    <message>
        <source>it is a DOT graph, but not one that Intel&apos;s compiler dumped</source>
        <translation>es ist ein DOT-Graph, aber keiner, den Intels Compiler ausgegeben hat</translation>
    </message>
    <message>
        <source>it is cut short or not in the DOT language: {0}</source>
        <translation>er ist unvollständig oder nicht in der Sprache DOT: {0}</translation>
    </message>
    <message>
        <source>it is of type {0} in the first and {1} in the second</source>
        <translation>sie ist auf der ersten Seite vom Typ {0} und auf der zweiten vom Typ {1}</translation>
    </message>
    <message>
        <source>it needs {0} bytes at offset {1}, but {2} has only {3}: the file is truncated, or belongs to another network; download it again, or name the right one with --weights FILE</source>
        <translation>sie braucht {0} Bytes bei Offset {1}, aber {2} hat nur {3}: Die Datei ist abgeschnitten oder gehört zu einem anderen Netz; laden Sie sie erneut herunter, oder nennen Sie die richtige mit --weights FILE</translation>
    </message>
    <message>
        <source>it runs after {0} in the first, but before it in the second</source>
        <translation>sie läuft auf der ersten Seite nach {0}, auf der zweiten aber davor</translation>
    </message>
    <message>
        <source>it runs beside {0} in the first and beside {1} in the second</source>
        <translation>sie läuft auf der ersten Seite neben {0} und auf der zweiten neben {1}</translation>
    </message>
    <message>
        <source>it takes the dimension {0} twice</source>
        <translation>sie nimmt die Dimension {0} zweimal</translation>
    </message>
    <message>
        <source>its elements are nested deeper than the limit of {0}</source>
        <translation>die Elemente sind tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>its header is past the limit of 64 KiB</source>
        <translation>der Header überschreitet die Grenze von 64 KiB</translation>
    </message>
    <message>
        <source>its masks do not fit its ports</source>
        <translation>ihre Masken passen nicht zu ihren Ports</translation>
    </message>
    <message>
        <source>its number of tensors is {0} in the first and {1} in the second</source>
        <translation>die Zahl ihrer Tensoren ist {0} auf der ersten Seite und {1} auf der zweiten</translation>
    </message>
    <message>
        <source>its parameters differ, and one of the two has them in a form that we cannot read</source>
        <translation>ihre Parameter weichen ab, und eine der beiden Seiten hat sie in einer Form, die wir nicht lesen können</translation>
    </message>
    <message>
        <source>its weights are needed, but {0} cannot be read ({1}); put the .bin there, or name it with --weights FILE</source>
        <translation>die Gewichte werden gebraucht, aber {0} kann nicht gelesen werden ({1}); legen Sie die .bin dorthin, oder nennen Sie sie mit --weights FILE</translation>
    </message>
    <message>
        <source>its {0} bytes are not those of an array of shape {1}</source>
        <translation>die {0} Bytes sind nicht die eines Arrays der Form {1}</translation>
    </message>
    <message>
        <source>layer {0} ({1}) brings the constants that must be computed to {2} values, past the limit of {3}</source>
        <translation>mit Schicht {0} ({1}) wachsen die zu berechnenden Konstanten auf {2} Werte, mehr als die Grenze von {3}</translation>
    </message>
    <message>
        <source>no stage</source>
        <translation>keiner Stufe</translation>
    </message>
    <message>
        <source>only a blob can be opened with its IR, and {0} is not one</source>
        <translation>nur ein Blob lässt sich mit seiner IR öffnen, und {0} ist keiner</translation>
    </message>
    <message>
        <source>only the first has it</source>
        <translation>nur die erste Seite hat sie</translation>
    </message>
    <message>
        <source>only the second has it</source>
        <translation>nur die zweite Seite hat sie</translation>
    </message>
    <message>
        <source>several inputs or outputs are named {0}, so one of them is now called {1}</source>
        <translation>mehrere Ein- oder Ausgaben heißen {0}; eine davon heißt daher jetzt {1}</translation>
    </message>
    <message>
        <source>some of its values are not numbers</source>
        <translation>einige ihrer Werte sind keine Zahlen</translation>
    </message>
    <message>
        <source>stage {0} does not follow the stage that it is injected into</source>
        <translation>Stufe {0} folgt nicht auf die Stufe, in die sie injiziert ist</translation>
    </message>
    <message>
        <source>stage {0} has too many descriptors</source>
        <translation>Stufe {0} hat zu viele Deskriptoren</translation>
    </message>
    <message>
        <source>stage {0} lacks the ports of its type</source>
        <translation>der Stufe {0} fehlen die Ports ihres Typs</translation>
    </message>
    <message>
        <source>the XML is malformed at character {0}: {1}</source>
        <translation>das XML ist bei Zeichen {0} fehlerhaft: {1}</translation>
    </message>
    <message>
        <source>the default options</source>
        <translation>den Standardoptionen</translation>
    </message>
    <message>
        <source>the dims {0} do not fit the order {1}</source>
        <translation>die Dimensionen {0} passen nicht zur Reihenfolge {1}</translation>
    </message>
    <message>
        <source>the loop that {0} starts has {1} turns, but slices for only {2}</source>
        <translation>die Schleife, die {0} beginnt, hat {1} Durchläufe, aber Ausschnitte für nur {2}</translation>
    </message>
    <message>
        <source>the node {0} is neither a stage nor a tensor</source>
        <translation>der Knoten {0} ist weder Stufe noch Tensor</translation>
    </message>
    <message>
        <source>the two have no pass in common: the first ends with {0}, and the second with {1}</source>
        <translation>die beiden haben keinen Pass gemeinsam: Die erste Seite endet mit {0}, die zweite mit {1}</translation>
    </message>
    <message>
        <source>the values of {0} are needed, and only the weights can give them</source>
        <translation>die Werte von {0} werden gebraucht, und nur die Gewichte können sie liefern</translation>
    </message>
    <message>
        <source>the values of {0} differ by {1}%</source>
        <translation>die Werte von {0} unterscheiden sich um {1}%</translation>
    </message>
    <message>
        <source>the word &quot;{0}&quot; is not known here</source>
        <translation>das Wort „{0}“ ist hier unbekannt</translation>
    </message>
    <message>
        <source>there is nothing to compare yet</source>
        <translation>es gibt noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>this needs the network&apos;s weights, which are missing; put the .bin beside the model, or name it with --weights FILE</source>
        <translation>dafür sind die Gewichte des Netzes nötig, die fehlen; legen Sie die .bin neben das Modell, oder nennen Sie sie mit --weights FILE</translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the axes, offsets or padding of {0} layers are guessed: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the axes, offsets or padding of {0} layer are guessed: {1}&quot;</extracomment>
        <translation>
            <numerusform>ohne die Gewichte sind Achsen, Offsets oder Padding von {0} Schicht geraten: {1}</numerusform>
            <numerusform>ohne die Gewichte sind Achsen, Offsets oder Padding von {0} Schichten geraten: {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>without the weights, the constants of {0} layers are unknown, so they keep the file&apos;s shapes and compiling may stop there: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;without the weights, the constants of {0} layer are unknown, so it keeps the file&apos;s shapes and compiling may stop there: {1}&quot;</extracomment>
        <translation>
            <numerusform>ohne die Gewichte sind die Konstanten von {0} Schicht unbekannt; sie behält daher die Formen der Datei, und das Kompilieren kann dort enden: {1}</numerusform>
            <numerusform>ohne die Gewichte sind die Konstanten von {0} Schichten unbekannt; sie behalten daher die Formen der Datei, und das Kompilieren kann dort enden: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>without the weights, the constants that decide shapes are those for the file&apos;s own sizes, and may not follow --shape as the real ones do</source>
        <translation>ohne die Gewichte sind die Konstanten, die Formen bestimmen, die für die Größen der Datei selbst und folgen --shape vielleicht nicht so wie die echten</translation>
    </message>
    <message>
        <source>{0} and {1} are of different runs: empty the folder, and dump again</source>
        <translation>{0} und {1} stammen aus verschiedenen Läufen: Leeren Sie den Ordner, und erzeugen Sie die Dumps neu</translation>
    </message>
    <message>
        <source>{0} comes from {1} in the first and from {2} in the second</source>
        <translation>{0} kommt auf der ersten Seite von {1} und auf der zweiten von {2}</translation>
    </message>
    <message>
        <source>{0} has the program and the weights of {1} compiled with {2}, though not the same bytes.</source>
        <translation>{0} hat das Programm und die Gewichte von {1}, kompiliert mit {2}, wenn auch nicht dieselben Bytes.</translation>
    </message>
    <message>
        <source>{0} has the strides {1} in the first and {2} in the second</source>
        <translation>{0} hat auf der ersten Seite die Strides {1} und auf der zweiten {2}</translation>
    </message>
    <message>
        <source>{0} has {1} bytes, but the XML describes only {2}: unless layers were cut from the XML, it belongs to another network or precision, and --weights FILE should name the right one</source>
        <translation>{0} hat {1} Bytes, aber das XML beschreibt nur {2}: Sofern keine Schichten aus dem XML entfernt wurden, gehört die Datei zu einem anderen Netz oder einer anderen Genauigkeit, und --weights FILE sollte die richtige nennen</translation>
    </message>
    <message>
        <source>{0} has {1}x{2} pixels, past the limit of {3} megapixels</source>
        <translation>{0} hat {1}x{2} Pixel, mehr als die Grenze von {3} Megapixeln</translation>
    </message>
    <message>
        <source>{0} holds the dumps of several compilations ({1}): move those of one to a folder of their own</source>
        <translation>{0} enthält die Dumps mehrerer Kompilierungen ({1}): Verschieben Sie die einer davon in einen eigenen Ordner</translation>
    </message>
    <message>
        <source>{0} is a PyTorch file; export the model to ONNX with torch.onnx.export, and open that</source>
        <translation>{0} ist eine PyTorch-Datei; exportieren Sie das Modell mit torch.onnx.export nach ONNX, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow Lite (TFLite) model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} ist ein Modell von TensorFlow Lite (TFLite); wandeln Sie es mit tf2onnx in ONNX oder mit dem Konverter von OpenVINO in eine IR um, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>{0} is a TensorFlow or Keras model; convert it to ONNX with tf2onnx, or to an IR with OpenVINO&apos;s converter, and open that</source>
        <translation>{0} ist ein Modell von TensorFlow oder Keras; wandeln Sie es mit tf2onnx in ONNX oder mit dem Konverter von OpenVINO in eine IR um, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>{0} is a folder without .dot files: open the model or the blob in it, or the folder that MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY named</source>
        <translation>{0} ist ein Ordner ohne .dot-Dateien: Öffnen Sie das Modell oder den Blob darin, oder den Ordner, den MYRIAD_DUMP_INTERNAL_GRAPH_DIRECTORY nannte</translation>
    </message>
    <message>
        <source>{0} is a graph file of the NCSDK, for the first-generation Neural Compute Stick (Myriad 2); convert the model that it was made from to an IR or to ONNX, and open that</source>
        <translation>{0} ist eine Graphdatei des NCSDK für den Neural Compute Stick der ersten Generation (Myriad 2); wandeln Sie das zugrunde liegende Modell in eine IR oder in ONNX um, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>{0} is a model of its own, not the weights of an IR; name the .bin that was made together with the XML with --weights FILE</source>
        <translation>{0} ist ein eigenes Modell, nicht die Gewichte einer IR; nennen Sie mit --weights FILE die .bin, die zusammen mit dem XML erzeugt wurde</translation>
    </message>
    <message>
        <source>{0} is a web page (HTML) or a server&apos;s error message that was saved in place of the file; download it again, from a link to the raw file</source>
        <translation>{0} ist eine Webseite (HTML) oder die Fehlermeldung eines Servers, die anstelle der Datei gespeichert wurde; laden Sie sie erneut herunter, über einen Link auf die Rohdatei</translation>
    </message>
    <message>
        <source>{0} is compiled already, so it cannot be the IR of a blob</source>
        <translation>{0} ist schon kompiliert und kann daher nicht die IR eines Blobs sein</translation>
    </message>
    <message>
        <source>{0} is not a blob for the Myriad X, and not XML; if it is the .bin of an IR, which holds only the weights, open the .xml that belongs to it</source>
        <translation>{0} ist weder ein Blob für den Myriad X noch XML; ist es die .bin einer IR, die nur die Gewichte enthält, öffnen Sie die zugehörige .xml</translation>
    </message>
    <message>
        <source>{0} is only a Git LFS pointer; fetch the real file with &quot;git lfs pull&quot;</source>
        <translation>{0} ist nur ein Git-LFS-Zeiger; holen Sie die echte Datei mit „git lfs pull“</translation>
    </message>
    <message>
        <source>{0} is past the limit of 1 MiB for a config file</source>
        <translation>{0} überschreitet die Grenze von 1 MiB für eine Konfigurationsdatei</translation>
    </message>
    <message>
        <source>{0} is past the limit of 128 MiB for an XML</source>
        <translation>{0} überschreitet die Grenze von 128 MiB für ein XML</translation>
    </message>
    <message>
        <source>{0} is past the limit of 2 GiB once it is unpacked</source>
        <translation>{0} überschreitet entpackt die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>{0} is scratch, but also at a port</source>
        <translation>{0} ist ein Hilfspuffer, liegt aber auch an einem Port</translation>
    </message>
    <message>
        <source>{0} is text, but not XML, so it is not an OpenVINO IR; open an IR&apos;s .xml, an .onnx or a blob</source>
        <translation>{0} ist Text, aber kein XML und daher keine OpenVINO-IR; öffnen Sie die .xml einer IR, eine .onnx oder einen Blob</translation>
    </message>
    <message>
        <source>{0} is too large for a dump: the limit is {1} MiB</source>
        <translation>{0} ist zu groß für einen Dump: Die Grenze ist {1} MiB</translation>
    </message>
    <message>
        <source>{0} is {1} in the first and {2} in the second</source>
        <translation>{0} ist {1} auf der ersten Seite und {2} auf der zweiten</translation>
    </message>
    <message>
        <source>{0} is, byte for byte, {1} compiled with {2}.</source>
        <translation>{0} ist Byte für Byte {1}, kompiliert mit {2}.</translation>
    </message>
    <message>
        <source>{0} lies in {1} in the first and in {2} in the second</source>
        <translation>{0} liegt auf der ersten Seite in {1} und auf der zweiten in {2}</translation>
    </message>
    <message>
        <source>{0} looks like an ONNX model, which opens only if its name ends in .onnx</source>
        <translation>{0} sieht aus wie ein ONNX-Modell, das sich nur öffnen lässt, wenn sein Name auf .onnx endet</translation>
    </message>
    <message>
        <source>{0}; if the file is the .bin of an IR, open the .xml that belongs to it</source>
        <translation>{0}; ist die Datei die .bin einer IR, öffnen Sie die zugehörige .xml</translation>
    </message>
    <message>
        <source>writing out its turns would pass the limit of {0} layers</source>
        <translation>das Ausschreiben ihrer Durchläufe würde die Grenze von {0} Schichten überschreiten</translation>
    </message>
    <message>
        <source>{0} has no elements, which a blob cannot express</source>
        <translation>{0} hat keine Elemente, was ein Blob nicht ausdrücken kann</translation>
    </message>
    <message>
        <source>Folds the inputs&apos; mean, scale and channel order into the first weights, where that is exact.</source>
        <translation>Zieht Mittelwert, Faktor und Kanalreihenfolge der Eingaben in die ersten Gewichte, wo das exakt ist.</translation>
    </message>
    <message>
        <source>{0} has many rows, which one 1x1 convolution takes all at once</source>
        <translation>{0} hat viele Zeilen, die eine 1x1-Faltung alle auf einmal verarbeitet</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: as early as {3} the values reach {4}, and FP16 ends at 65504</source>
        <translation>Eingabe {0}, von {1} bis {2}, scheint zu groß für das Netz: Schon bei {3} erreichen die Werte {4}, und FP16 endet bei 65504</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too large for the network: it reaches the first convolution unscaled, and {3} gives values of about {4} where about 1 is usual</source>
        <translation>Eingabe {0}, von {1} bis {2}, scheint zu groß für das Netz: Sie erreicht die erste Faltung unskaliert, und {3} liefert Werte um {4}, wo etwa 1 üblich ist</translation>
    </message>
    <message>
        <source>input {0}, from {1} to {2}, looks too small for the network: {3} gives nearly the same values all over the picture</source>
        <translation>Eingabe {0}, von {1} bis {2}, scheint zu klein für das Netz: {3} liefert über das ganze Bild fast dieselben Werte</translation>
    </message>
    <message>
        <source>it multiplies a channel by zero</source>
        <translation>sie multipliziert einen Kanal mit null</translation>
    </message>
    <message>
        <source>its input or its output is empty</source>
        <translation>ihre Eingabe oder Ausgabe ist leer</translation>
    </message>
    <message>
        <source>no input has three colours to reverse</source>
        <translation>keine Eingabe hat drei Farben zum Umkehren</translation>
    </message>
    <message>
        <source>no input is a picture, so --mean and --scale must name theirs, as in --scale NAME=255</source>
        <translation>keine Eingabe ist ein Bild; --mean und --scale müssen ihre daher nennen, wie in --scale NAME=255</translation>
    </message>
    <message>
        <source>no stage resizes as {0} does, so it works on one axis at a time</source>
        <translation>keine Stufe ändert die Größe so wie {0}; daher wird Achse für Achse gearbeitet</translation>
    </message>
    <message>
        <source>none of the {0} has the name and size of one in the graph, whose outputs are {1}; {2}</source>
        <translation>unter den {0} passt nichts nach Name und Größe zum Graphen, dessen Ausgaben {1} sind; {2}</translation>
    </message>
    <message>
        <source>not only plain convolutions read it</source>
        <translation>nicht nur einfache Faltungen lesen sie</translation>
    </message>
    <message>
        <source>of the {0}, {1} is left out: its shape is {2}, but the network&apos;s is {3}</source>
        <translation>von den {0} wird {1} ausgelassen: Die Form ist {2}, die des Netzes aber {3}</translation>
    </message>
    <message>
        <source>the device adds epsilon outside the root, so the result of {0} is corrected</source>
        <translation>das Gerät addiert Epsilon außerhalb der Wurzel; das Ergebnis von {0} wird daher korrigiert</translation>
    </message>
    <message>
        <source>the device computes {0} only in FP16</source>
        <translation>das Gerät berechnet {0} nur in FP16</translation>
    </message>
    <message>
        <source>the device has no half-pixel mode, so the boxes of {0} are moved instead</source>
        <translation>das Gerät hat keinen Halbpixel-Modus; stattdessen werden die Boxen von {0} verschoben</translation>
    </message>
    <message>
        <source>the device has no such {0}, so {1} gathers what it needs along each axis</source>
        <translation>das Gerät hat kein solches {0}; {1} sammelt daher das Nötige entlang jeder Achse</translation>
    </message>
    <message>
        <source>the device normalises only rows of images, so {0} takes its values as such</source>
        <translation>das Gerät normalisiert nur Bildzeilen; {0} behandelt die Werte daher als solche</translation>
    </message>
    <message>
        <source>the device pads only images, and only outwards, so {0} is taken apart</source>
        <translation>das Gerät füllt nur Bilder auf, und nur nach außen; {0} wird daher zerlegt</translation>
    </message>
    <message>
        <source>the device&apos;s Gelu is the exact one, so the approximation in {0} is spelt out</source>
        <translation>das Gelu des Geräts ist das exakte; die Näherung in {0} wird daher ausgeschrieben</translation>
    </message>
    <message>
        <source>the device&apos;s PRelu cannot apply the slopes of {0} along these axes</source>
        <translation>das PRelu des Geräts kann die Steigungen von {0} nicht entlang dieser Achsen anwenden</translation>
    </message>
    <message>
        <source>the device&apos;s poolings have no dilation, so {0} works on one axis at a time</source>
        <translation>die Poolings des Geräts haben keine Dilatation; {0} arbeitet daher Achse für Achse</translation>
    </message>
    <message>
        <source>the inputs are random values; give those that the expected or observed tensors were made from with --input</source>
        <translation>die Eingaben sind Zufallswerte; geben Sie mit --input die an, aus denen die erwarteten oder beobachteten Tensoren entstanden sind</translation>
    </message>
    <message numerus="yes">
        <source>the labels do not fit output {1}: it has {2} classes, but there are {0} labels</source>
        <extracomment>{0} is the count. Singular: &quot;the labels do not fit output {1}: it has {2} classes, but there is {0} label&quot;</extracomment>
        <translation>
            <numerusform>die Labels passen nicht zur Ausgabe {1}: Sie hat {2} Klassen, es gibt aber {0} Label</numerusform>
            <numerusform>die Labels passen nicht zur Ausgabe {1}: Sie hat {2} Klassen, es gibt aber {0} Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>the last state of {0} is taken from those of all its steps</source>
        <translation>der letzte Zustand von {0} wird denen aller Schritte entnommen</translation>
    </message>
    <message>
        <source>the preprocessing of {0} is folded into the weights of {1}, which is exact</source>
        <translation>die Vorverarbeitung von {0} geht in die Gewichte von {1} ein, was exakt ist</translation>
    </message>
    <message>
        <source>the preprocessing of {0} stays outside the weights, because {1}</source>
        <translation>die Vorverarbeitung von {0} bleibt außerhalb der Gewichte, denn {1}</translation>
    </message>
    <message>
        <source>the stick only replaces elements, and cannot combine them with their updates</source>
        <translation>der Stick ersetzt Elemente nur und kann sie nicht mit ihren Updates verknüpfen</translation>
    </message>
    <message>
        <source>the weights of the first layers now do the preprocessing of {0}</source>
        <translation>die Gewichte der ersten Schichten erledigen jetzt die Vorverarbeitung von {0}</translation>
    </message>
    <message>
        <source>the weights of {0} take the channels of {1} in reverse</source>
        <translation>die Gewichte von {0} nehmen die Kanäle von {1} in umgekehrter Reihenfolge</translation>
    </message>
    <message>
        <source>the weights of {0} would no longer fit in FP16</source>
        <translation>die Gewichte von {0} würden nicht mehr in FP16 passen</translation>
    </message>
    <message>
        <source>these expected tensors are not compared, because the compiler has fused them away; --after source keeps them all: {0}</source>
        <translation>diese erwarteten Tensoren werden nicht verglichen, weil der Compiler sie wegverschmolzen hat; mit --after source bleiben alle erhalten: {0}</translation>
    </message>
    <message>
        <source>these observed tensors are not compared, because they are no outputs; --output makes them so: {0}</source>
        <translation>diese beobachteten Tensoren werden nicht verglichen, weil sie keine Ausgaben sind; --output macht sie dazu: {0}</translation>
    </message>
    <message>
        <source>{0} becomes an MVN over each group, and a factor and a term for each channel</source>
        <translation>{0} wird zu einem MVN über jede Gruppe sowie einem Faktor und einem Summanden je Kanal</translation>
    </message>
    <message>
        <source>{0} is not a file of labels, which is plain text with the name of one class on each line</source>
        <translation>{0} ist keine Label-Datei, also kein reiner Text mit dem Namen einer Klasse je Zeile</translation>
    </message>
    <message>
        <source>{0} pads with zeros, which would no longer stand for the mean</source>
        <translation>{0} füllt mit Nullen auf, die nicht mehr für den Mittelwert stünden</translation>
    </message>
    <message>
        <source>it has more names and parts than the limit of {0}</source>
        <translation>es gibt mehr Namen und Teile als die Grenze von {0}</translation>
    </message>
    <message>
        <source>node {0} has more inputs or outputs than the limit of {1}</source>
        <translation>Knoten {0} hat mehr Ein- oder Ausgaben als die Grenze von {1}</translation>
    </message>
    <message>
        <source>the device computes with the bytes of {0} in FP16</source>
        <translation>das Gerät rechnet mit den Bytes von {0} in FP16</translation>
    </message>
    <message>
        <source>the file is past the limit of 2 GiB</source>
        <translation>die Datei überschreitet die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>the stick cannot give an output that has no elements</source>
        <translation>der Stick kann keine Ausgabe ohne Elemente liefern</translation>
    </message>
    <message>
        <source>{0} is a constant or a port of the network, with a place of its own, so it cannot lie inside {1}</source>
        <translation>{0} ist eine Konstante oder ein Port des Netzes mit eigenem Platz und kann daher nicht in {1} liegen</translation>
    </message>
    <message>
        <source>A blob holds no names of layers and no passes. Open it with its IR (--ir MODEL.xml) to get them back.</source>
        <translation>Ein Blob enthält keine Schichtnamen und keine Pässe. Öffnen Sie ihn mit seiner IR (--ir MODEL.xml), um sie zurückzubekommen.</translation>
    </message>
    <message>
        <source>Compile its IR again to get a blob of format 6.0.</source>
        <translation>Kompilieren Sie seine IR neu, um einen Blob im Format 6.0 zu erhalten.</translation>
    </message>
    <message>
        <source>Intel&apos;s dumps hold neither the weights nor the reasons for what a pass did, so they cannot be run</source>
        <translation>Intels Dumps enthalten weder die Gewichte noch die Gründe für das, was ein Pass getan hat, daher lassen sie sich nicht ausführen</translation>
    </message>
    <message>
        <source>It is the same program, with the same weights scaled by other powers of two.</source>
        <translation>Es ist dasselbe Programm mit denselben Gewichten, die mit anderen Zweierpotenzen skaliert sind.</translation>
    </message>
    <message>
        <source>Its tensors and its raw parameters are still shown. Which of them it writes may be a guess.</source>
        <translation>Ihre Tensoren und rohen Parameter werden trotzdem gezeigt. Welche davon sie schreibt, kann geraten sein.</translation>
    </message>
    <message>
        <source>Open the model itself for those, or hold the two against each other: stagescope-cli diff DUMPS MODEL.xml</source>
        <translation>Öffnen Sie dafür das Modell selbst, oder vergleichen Sie beide: stagescope-cli diff DUMPS MODEL.xml</translation>
    </message>
    <message>
        <source>The weights were not compared, since one side lacks them.</source>
        <translation>Die Gewichte wurden nicht verglichen, weil sie einer Seite fehlen.</translation>
    </message>
    <message>
        <source>a blob of format {0}.{1} can be looked at and simulated, but neither written nor sent to a stick</source>
        <translation>ein Blob im Format {0}.{1} lässt sich ansehen und simulieren, aber weder schreiben noch an einen Stick senden</translation>
    </message>
    <message>
        <source>format {0} is from before OpenVINO 2020.4, so this blob cannot be written again or sent to a stick from here, and the names of its layers and its passes are missing</source>
        <translation>das Format {0} ist älter als OpenVINO 2020.4, daher lässt sich dieser Blob hier weder neu schreiben noch an einen Stick senden, und die Namen seiner Schichten und seine Pässe fehlen</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which Intel never published, and it is not laid out as 4.0 is: {2}</source>
        <translation>sein Format ist {0}.{1}, das Intel nie veröffentlicht hat, und es ist nicht wie 4.0 aufgebaut: {2}</translation>
    </message>
    <message>
        <source>its format is {0}.{1}, which is newer than any that we know; the last is 6.0</source>
        <translation>sein Format ist {0}.{1} und damit neuer als alle, die wir kennen; das letzte ist 6.0</translation>
    </message>
    <message>
        <source>the blob has version {0}; stages: {1}; batch: {2}; SHAVEs: {3}; CMX slices: {4}; constants: {5} KiB; scratch in DDR: {6} KiB; inputs: {7}; outputs: {8}</source>
        <translation>der Blob hat die Version {0}; Stufen: {1}; Batch: {2}; SHAVEs: {3}; CMX-Slices: {4}; Konstanten: {5} KiB; Hilfspuffer im DDR: {6} KiB; Eingaben: {7}; Ausgaben: {8}</translation>
    </message>
    <message>
        <source>{0} has the program of {1} compiled with {2}.</source>
        <translation>{0} enthält das Programm von {1}, kompiliert mit {2}.</translation>
    </message>
    <message>
        <source>{0} is scaled by {1} in the second, which the stage undoes</source>
        <translation>{0} ist in der zweiten mit {1} skaliert, was die Stufe rückgängig macht</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages, from {2} on, are of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage ({2}) is of type &quot;{1}&quot;, whose parameters we cannot read, so the simulator stops there&quot;</extracomment>
        <translation>
            <numerusform>{0} Stufe, {2}, hat den Typ „{1}“, dessen Parameter wir nicht lesen können, daher hält der Simulator dort an</numerusform>
            <numerusform>{0} Stufen, ab {2}, haben den Typ „{1}“, dessen Parameter wir nicht lesen können, daher hält der Simulator dort an</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob holds no passes. Its names are those of the nearest compilation of its IR.</source>
        <translation>Ein Blob enthält keine Pässe. Seine Namen stammen aus der ähnlichsten Kompilierung seiner IR.</translation>
    </message>
    <message>
        <source>it has more boxes for each cell than the limit of {0}</source>
        <translation>sie hat mehr Boxen je Zelle als die Grenze von {0}</translation>
    </message>
    <message>
        <source>its constants use the same weights again and again, past the limit of 2 GiB</source>
        <translation>seine Konstanten verwenden dieselben Gewichte immer wieder, über die Grenze von 2 GiB hinaus</translation>
    </message>
    <message>
        <source>layer {0} ({1}) is given a shape that no tensor can have</source>
        <translation>Schicht {0} ({1}) erhält eine Form, die kein Tensor haben kann</translation>
    </message>
    <message>
        <source>splitting stage {0} would pass the limit of {1} stages</source>
        <translation>das Aufteilen der Stufe {0} würde die Grenze von {1} Stufen überschreiten</translation>
    </message>
    <message>
        <source>taps cannot be added, because the loop that {0} starts is opaque</source>
        <translation>Abgriffe lassen sich nicht hinzufügen, weil die Schleife, die mit {0} beginnt, undurchsichtig ist</translation>
    </message>
    <message>
        <source>--truth needs a folder of pictures as --input</source>
        <translation>--truth braucht als --input einen Ordner mit Bildern</translation>
    </message>
    <message>
        <source>-o - and --json cannot both have standard output</source>
        <translation>-o - und --json können nicht beide die Standardausgabe nutzen</translation>
    </message>
    <message>
        <source>-o - would write binary data to the terminal; send it on with | or &gt;</source>
        <translation>-o - würde Binärdaten ins Terminal schreiben; leiten Sie sie mit | oder &gt; weiter</translation>
    </message>
    <message>
        <source>A file of Intel&apos;s MYRIAD_* keys, one on each line.</source>
        <translation>Eine Datei mit Intels MYRIAD_*-Schlüsseln, einer je Zeile.</translation>
    </message>
    <message>
        <source>A new shape for an input; repeatable.</source>
        <translation>Eine neue Form für eine Eingabe; wiederholbar.</translation>
    </message>
    <message>
        <source>A picture, .npy, .npz or folder; repeatable.</source>
        <translation>Ein Bild, .npy, .npz oder Ordner; wiederholbar.</translation>
    </message>
    <message>
        <source>Bring the layer within that limit.</source>
        <translation>Bringen Sie die Schicht unter diese Grenze.</translation>
    </message>
    <message>
        <source>CMX slices for one inference; by default one for each of --shaves.</source>
        <translation>CMX-Slices für eine Inferenz; standardmäßig so viele wie --shaves.</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX-Slices</translation>
    </message>
    <message>
        <source>Check that the input has the range that the network was trained on.</source>
        <translation>Prüfen Sie, ob die Eingabe den Wertebereich hat, mit dem das Netz trainiert wurde.</translation>
    </message>
    <message>
        <source>Checking the blob</source>
        <translation>Blob wird geprüft</translation>
    </message>
    <message>
        <source>Compile as Intel&apos;s compiler does, with its faults</source>
        <translation>Wie Intels Compiler kompilieren, samt seinen Fehlern</translation>
    </message>
    <message>
        <source>Compile the network again from its model.</source>
        <translation>Kompilieren Sie das Netz erneut aus seinem Modell.</translation>
    </message>
    <message>
        <source>Copies for concatenations</source>
        <translation>Kopien für Verkettungen</translation>
    </message>
    <message>
        <source>Copies for loops</source>
        <translation>Kopien für Schleifen</translation>
    </message>
    <message>
        <source>Copies for splits and crops</source>
        <translation>Kopien für Aufteilungen und Zuschnitte</translation>
    </message>
    <message>
        <source>Copies into another dims order or other strides</source>
        <translation>Kopien in eine andere Dimensionsreihenfolge oder andere Strides</translation>
    </message>
    <message>
        <source>Copies into the network&apos;s outputs</source>
        <translation>Kopien in die Ausgaben des Netzes</translation>
    </message>
    <message>
        <source>Copies that align or widen tensors for the hardware engine</source>
        <translation>Kopien, die Tensoren für die Hardware-Engine ausrichten oder verbreitern</translation>
    </message>
    <message>
        <source>Copies that are layers of the network</source>
        <translation>Kopien, die Schichten des Netzes sind</translation>
    </message>
    <message>
        <source>Copies that cut and join tiles</source>
        <translation>Kopien, die Kacheln schneiden und zusammenfügen</translation>
    </message>
    <message>
        <source>Copies that make room in CMX</source>
        <translation>Kopien, die Platz im CMX schaffen</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Correct Intel&apos;s faults</source>
        <translation>Intels Fehler korrigieren</translation>
    </message>
    <message>
        <source>Correct the name, or take it off the list.</source>
        <translation>Berichtigen Sie den Namen, oder nehmen Sie ihn von der Liste.</translation>
    </message>
    <message>
        <source>Cut after layer</source>
        <translation>Abschneiden nach Schicht</translation>
    </message>
    <message>
        <source>Cut the network after this layer; repeatable.</source>
        <translation>Das Netz nach dieser Schicht abschneiden; wiederholbar.</translation>
    </message>
    <message>
        <source>Cut the network after {0}</source>
        <translation>Netz nach {0} abschneiden</translation>
    </message>
    <message>
        <source>Depthwise waste: the engine multiplies by zeros</source>
        <translation>Verlust bei kanalweisen Faltungen: Die Engine multipliziert mit Nullen</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>Teilen durch</translation>
    </message>
    <message>
        <source>Divide pictures by this, on the host.</source>
        <translation>Bilder auf dem Host hierdurch teilen.</translation>
    </message>
    <message>
        <source>Divide {0} by {1}</source>
        <translation>{0} durch {1} teilen</translation>
    </message>
    <message>
        <source>Do not use the hardware engine</source>
        <translation>Hardware-Engine nicht verwenden</translation>
    </message>
    <message>
        <source>Do not use the hardware engine.</source>
        <translation>Die Hardware-Engine nicht verwenden.</translation>
    </message>
    <message>
        <source>Each group gets its own.</source>
        <translation>Jede Gruppe bekommt ihre eigenen.</translation>
    </message>
    <message>
        <source>Export the model with an epsilon of at least 6.1e-5 in {0}.</source>
        <translation>Exportieren Sie das Modell mit einem Epsilon von mindestens 6.1e-5 in {0}.</translation>
    </message>
    <message>
        <source>FP16 does not hold the inverse of the divisor of {0}, so that is applied in two steps</source>
        <translation>FP16 fasst den Kehrwert des Divisors von {0} nicht, daher wird er in zwei Schritten angewendet</translation>
    </message>
    <message>
        <source>FP16 would lose a constant of {0}, so it is stored times 2^{1}, and the result is corrected</source>
        <translation>FP16 würde eine Konstante von {0} verlieren, daher wird sie mit 2^{1} multipliziert gespeichert, und das Ergebnis wird korrigiert</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so one stage adds it and takes the root</source>
        <translation>FP16 würde das Epsilon vor {0} verlieren, daher addiert eine einzige Stufe es und zieht die Wurzel</translation>
    </message>
    <message>
        <source>FP16 would lose the epsilon before {0}, so the logarithm is taken of a root</source>
        <translation>FP16 würde das Epsilon vor {0} verlieren, daher wird der Logarithmus einer Wurzel genommen</translation>
    </message>
    <message>
        <source>FP16 would lose weights of {0}, so they are stored times up to 2^{1}, and the result is divided again</source>
        <translation>FP16 würde Gewichte von {0} verlieren, daher werden sie mit bis zu 2^{1} multipliziert gespeichert, und das Ergebnis wird wieder geteilt</translation>
    </message>
    <message>
        <source>Fix: add {0}. When tried, {1}.</source>
        <translation>Lösung: Ergänzen Sie {0}. Ergebnis des Versuchs: {1}.</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel and add {0}. When tried, {1}.</source>
        <translation>Lösung: Lassen Sie --as-intel weg, und ergänzen Sie {0}. Ergebnis des Versuchs: {1}.</translation>
    </message>
    <message>
        <source>Fix: leave out --as-intel. When tried, {0}.</source>
        <translation>Lösung: Lassen Sie --as-intel weg. Ergebnis des Versuchs: {0}.</translation>
    </message>
    <message>
        <source>Give pictures as RGB, not BGR.</source>
        <translation>Bilder als RGB statt BGR übergeben.</translation>
    </message>
    <message>
        <source>Give the bytes of Intel&apos;s compiler, with its faults and refusals.</source>
        <translation>Die Bytes von Intels Compiler liefern, samt seinen Fehlern und Ablehnungen.</translation>
    </message>
    <message>
        <source>Give the mean and scale that the network was trained with. Most PyTorch classifiers take RGB, with the means 123.675,116.28,103.53 and the scales 58.395,57.12,57.375.</source>
        <translation>Geben Sie Mittelwert und Skalierung an, mit denen das Netz trainiert wurde. Die meisten PyTorch-Klassifikatoren nehmen RGB, mit den Mittelwerten 123.675,116.28,103.53 und den Skalierungen 58.395,57.12,57.375.</translation>
    </message>
    <message>
        <source>How long the stick may take for one inference (15).</source>
        <translation>Wie lange der Stick für eine Inferenz brauchen darf (15).</translation>
    </message>
    <message>
        <source>How the simulator&apos;s hardware engine rounds: as the chip does (the default), or to nearest.</source>
        <translation>Wie die Hardware-Engine des Simulators rundet: wie der Chip (Standard) oder zum nächsten Wert.</translation>
    </message>
    <message>
        <source>Idle channels of the engine</source>
        <translation>Ungenutzte Kanäle der Engine</translation>
    </message>
    <message>
        <source>If the network does its own scaling, give it unscaled pixels in 0..255.</source>
        <translation>Wenn das Netz selbst skaliert, geben Sie ihm unskalierte Pixel in 0..255.</translation>
    </message>
    <message>
        <source>In the model, you can express {0} in other layers.</source>
        <translation>Im Modell können Sie {0} mit anderen Schichten ausdrücken.</translation>
    </message>
    <message>
        <source>In the model, you can make the values larger before {0}, by a power of two, and undo that where they are large again.</source>
        <translation>Im Modell können Sie die Werte vor {0} um eine Zweierpotenz vergrößern und das dort rückgängig machen, wo sie wieder groß sind.</translation>
    </message>
    <message>
        <source>In the model, you can move a power of two between this constant and a neighbouring layer.</source>
        <translation>Im Modell können Sie eine Zweierpotenz zwischen dieser Konstante und einer benachbarten Schicht verschieben.</translation>
    </message>
    <message>
        <source>Inferences that share the chip.</source>
        <translation>Inferenzen, die sich den Chip teilen.</translation>
    </message>
    <message>
        <source>Input precision</source>
        <translation>Eingabegenauigkeit</translation>
    </message>
    <message>
        <source>Input shape</source>
        <translation>Eingabeform</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler would go wrong in pass {0}: {1}. That is corrected here. {2}</source>
        <translation>Intels Compiler würde in Pass {0} einen Fehler machen: {1}. Das ist hier korrigiert. {2}</translation>
    </message>
    <message>
        <source>Intel&apos;s firmware, or the wheel that holds it.</source>
        <translation>Intels Firmware oder das Wheel, das sie enthält.</translation>
    </message>
    <message>
        <source>It becomes a 1x1 convolution.</source>
        <translation>Daraus wird eine 1x1-Faltung.</translation>
    </message>
    <message>
        <source>It gets biases of zero.</source>
        <translation>Sie bekommt einen Bias von null.</translation>
    </message>
    <message>
        <source>It gets fully connected descriptors.</source>
        <translation>Sie bekommt Deskriptoren für vollverbundene Schichten.</translation>
    </message>
    <message>
        <source>It is computed in a type that they take.</source>
        <translation>Es wird in einem Typ gerechnet, den sie annehmen.</translation>
    </message>
    <message>
        <source>It is kept, and raised to what FP16 holds where it only guards against zero.</source>
        <translation>Es bleibt erhalten und wird, wo es nur vor null schützt, auf einen Wert angehoben, den FP16 fasst.</translation>
    </message>
    <message>
        <source>It is kept.</source>
        <translation>Er bleibt erhalten.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Er wird weggelassen.</translation>
    </message>
    <message>
        <source>It is padded for the size that it has.</source>
        <translation>Es wird für die tatsächliche Größe aufgefüllt.</translation>
    </message>
    <message>
        <source>It is refused.</source>
        <translation>Die Schicht wird abgelehnt.</translation>
    </message>
    <message>
        <source>It is spelt out in a way that cannot.</source>
        <translation>Die Schicht wird so ausgeschrieben, dass keiner möglich ist.</translation>
    </message>
    <message>
        <source>It is spelt out in element-wise layers.</source>
        <translation>Die Schicht wird mit elementweisen Schichten ausgeschrieben.</translation>
    </message>
    <message>
        <source>It is spelt out in layers that have one.</source>
        <translation>Die Schicht wird mit Schichten ausgeschrieben, die eine haben.</translation>
    </message>
    <message>
        <source>It is spelt out.</source>
        <translation>Die Schicht wird ausgeschrieben.</translation>
    </message>
    <message>
        <source>It runs on an image of one row.</source>
        <translation>Sie läuft auf einem Bild mit einer Zeile.</translation>
    </message>
    <message>
        <source>It runs on the SHAVEs.</source>
        <translation>Die Schicht läuft auf den SHAVEs.</translation>
    </message>
    <message>
        <source>It stays a reduction.</source>
        <translation>Es bleibt eine Reduktion.</translation>
    </message>
    <message>
        <source>It stays.</source>
        <translation>Die Schicht bleibt.</translation>
    </message>
    <message>
        <source>It takes a form whose coordinates the stage keeps, or is resized one axis at a time.</source>
        <translation>Die Schicht erhält eine Form, deren Koordinaten die Stufe einhält, oder die Größe wird Achse für Achse geändert.</translation>
    </message>
    <message>
        <source>Its input is padded first.</source>
        <translation>Die Eingabe wird vorher aufgefüllt.</translation>
    </message>
    <message>
        <source>Its items run one by one.</source>
        <translation>Die Elemente laufen einzeln.</translation>
    </message>
    <message>
        <source>Its kernel gets zeros between the weights.</source>
        <translation>Ihr Kernel bekommt Nullen zwischen den Gewichten.</translation>
    </message>
    <message>
        <source>Its steps are spelt out.</source>
        <translation>Die Schritte werden ausgeschrieben.</translation>
    </message>
    <message>
        <source>Its tensors are seen as images.</source>
        <translation>Die Tensoren werden als Bilder aufgefasst.</translation>
    </message>
    <message>
        <source>Keep tensors inside FP16&apos;s range, going by the inputs.</source>
        <translation>Tensoren anhand der Eingaben im Wertebereich von FP16 halten.</translation>
    </message>
    <message>
        <source>Keep the index in integers up to {0}, or do that step on the host.</source>
        <translation>Halten Sie den Index bis zu {0} ganzzahlig, oder führen Sie diesen Schritt auf dem Host aus.</translation>
    </message>
    <message>
        <source>Leave out this optional pass. May be repeated.</source>
        <translation>Diesen optionalen Pass auslassen; wiederholbar.</translation>
    </message>
    <message>
        <source>Look at the graph that pass {0} left.</source>
        <translation>Sehen Sie sich den Graphen an, den Pass {0} hinterlassen hat.</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer.</source>
        <translation>MYRIAD_HW_BLACK_LIST nennt {0}, aber eine solche Schicht gibt es nicht.</translation>
    </message>
    <message>
        <source>MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>MYRIAD_HW_BLACK_LIST nennt {0}, aber eine solche Schicht gibt es nicht; am nächsten kommt {1}</translation>
    </message>
    <message>
        <source>MYRIAD_HW_EXTRA_SPLIT gives the parts of {0} wrong sizes, which stops the compiler</source>
        <translation>MYRIAD_HW_EXTRA_SPLIT gibt den Teilen von {0} falsche Größen, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>Make the matrices smaller; for attention, use fewer tokens.</source>
        <translation>Verkleinern Sie die Matrizen; verwenden Sie bei Attention weniger Tokens.</translation>
    </message>
    <message>
        <source>Make the network divide an input by this.</source>
        <translation>Das Netz eine Eingabe hierdurch teilen lassen.</translation>
    </message>
    <message>
        <source>Make the network subtract this from an input.</source>
        <translation>Das Netz dies von einer Eingabe abziehen lassen.</translation>
    </message>
    <message>
        <source>Make the network swap RGB and BGR.</source>
        <translation>Das Netz RGB und BGR tauschen lassen.</translation>
    </message>
    <message>
        <source>Make the values larger before {0}, by a power of two, and take that out again after it.</source>
        <translation>Vergrößern Sie die Werte vor {0} um eine Zweierpotenz, und nehmen Sie diese danach wieder heraus.</translation>
    </message>
    <message>
        <source>No stick was found. {0}</source>
        <translation>Es wurde kein Stick gefunden. {0}</translation>
    </message>
    <message>
        <source>One of Intel&apos;s MYRIAD_* keys; repeatable.</source>
        <translation>Einer von Intels Schlüsseln MYRIAD_*; wiederholbar.</translation>
    </message>
    <message>
        <source>One stage takes all rows.</source>
        <translation>Eine Stufe übernimmt alle Zeilen.</translation>
    </message>
    <message>
        <source>Output precision</source>
        <translation>Ausgabegenauigkeit</translation>
    </message>
    <message>
        <source>Outputs that stand in for a device&apos;s.</source>
        <translation>Ausgaben, die an die Stelle eines Geräts treten.</translation>
    </message>
    <message>
        <source>Overhead of starting stages</source>
        <translation>Mehraufwand für das Starten von Stufen</translation>
    </message>
    <message>
        <source>Overhead of the engine for each pixel</source>
        <translation>Mehraufwand der Engine je Pixel</translation>
    </message>
    <message>
        <source>Predicted: {0} FPS ({1} to {2}), and {3} ms for one inference.</source>
        <translation>Vorhersage: {0} FPS ({1} bis {2}) und {3} ms für eine Inferenz.</translation>
    </message>
    <message>
        <source>Raises the hardware engine&apos;s weights by what its truncations take from the sums on average.</source>
        <translation>Erhöht die Gewichte der Hardware-Engine um das, was ihr Abschneiden den Summen im Mittel nimmt.</translation>
    </message>
    <message>
        <source>Rescale the tensors</source>
        <translation>Tensoren umskalieren</translation>
    </message>
    <message>
        <source>Rescale to stay inside FP16&apos;s range</source>
        <translation>Umskalieren, um im Bereich von FP16 zu bleiben</translation>
    </message>
    <message>
        <source>Run it in one stream, in which it fits.</source>
        <translation>Führen Sie es in einem einzigen Stream aus; dann passt es.</translation>
    </message>
    <message>
        <source>Run {0} on the SHAVEs</source>
        <translation>{0} auf den SHAVEs ausführen</translation>
    </message>
    <message>
        <source>SHAVE cores for one inference.</source>
        <translation>SHAVE-Kerne für eine Inferenz.</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>Set {0} to {1}</source>
        <translation>{0} auf {1} setzen</translation>
    </message>
    <message numerus="yes">
        <source>Share the chip among {0} streams</source>
        <extracomment>{0} is the count. Singular: &quot;Give the whole chip to {0} stream&quot;</extracomment>
        <translation>
            <numerusform>Den Chip {0} Stream überlassen</numerusform>
            <numerusform>Den Chip auf {0} Streams aufteilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip the pass {0}</source>
        <translation>Pass {0} überspringen</translation>
    </message>
    <message>
        <source>Spells out layers that have no stage, or whose stage would compute something else.</source>
        <translation>Schreibt Schichten aus, die keine Stufe haben oder deren Stufe etwas anderes berechnen würde.</translation>
    </message>
    <message>
        <source>Stagescope does not know its attribute {0}, which may change its result</source>
        <translation>Stagescope kennt ihr Attribut {0} nicht, das ihr Ergebnis ändern kann</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Streams</translation>
    </message>
    <message>
        <source>Subtract a mean</source>
        <translation>Mittelwert abziehen</translation>
    </message>
    <message>
        <source>Subtract this from pictures, on the host.</source>
        <translation>Dies auf dem Host von Bildern abziehen.</translation>
    </message>
    <message>
        <source>Subtract {1} from {0} and divide it by {2}</source>
        <translation>{1} von {0} abziehen und durch {2} teilen</translation>
    </message>
    <message>
        <source>Such a stage uses two SHAVEs at most, whereas the hardware engine follows a convolution with a bias, a scale, a ReLU or a ReLU6 at no cost.</source>
        <translation>Eine solche Stufe nutzt höchstens zwei SHAVEs, während die Hardware-Engine einer Faltung kostenlos einen Bias, eine Skalierung, eine ReLU oder eine ReLU6 folgen lässt.</translation>
    </message>
    <message>
        <source>Swap RGB and BGR</source>
        <translation>RGB und BGR tauschen</translation>
    </message>
    <message>
        <source>Tensors that stand in for the reference&apos;s.</source>
        <translation>Tensoren, die an die Stelle der Referenz treten.</translation>
    </message>
    <message>
        <source>That plane holds the biases.</source>
        <translation>Diese Ebene enthält die Bias-Werte.</translation>
    </message>
    <message>
        <source>The .bin, if it is not beside the model.</source>
        <translation>Die .bin, falls sie nicht neben dem Modell liegt.</translation>
    </message>
    <message>
        <source>The Copy stays.</source>
        <translation>Das Copy bleibt.</translation>
    </message>
    <message>
        <source>The Pad stays.</source>
        <translation>Das Pad bleibt.</translation>
    </message>
    <message>
        <source>The ReLU stays a stage.</source>
        <translation>Die ReLU bleibt eine Stufe.</translation>
    </message>
    <message>
        <source>The approximation is spelt out.</source>
        <translation>Die Näherung wird ausgeschrieben.</translation>
    </message>
    <message>
        <source>The batch is put first, or the steps are spelt out.</source>
        <translation>Der Batch wird nach vorn gestellt, oder die Schritte werden ausgeschrieben.</translation>
    </message>
    <message>
        <source>The batch stays in the graph.</source>
        <translation>Der Batch bleibt im Graphen.</translation>
    </message>
    <message>
        <source>The constant is copied.</source>
        <translation>Die Konstante wird kopiert.</translation>
    </message>
    <message>
        <source>The engine waits for weights and for DDR</source>
        <translation>Die Engine wartet auf Gewichte und auf das DDR</translation>
    </message>
    <message>
        <source>The firmware {0} is older than that of OpenVINO 2021.4.2, and may misread the stage {1} of type {2}. {3}</source>
        <translation>Die Firmware {0} ist älter als die von OpenVINO 2021.4.2 und liest die Stufe {1} vom Typ {2} vielleicht falsch. {3}</translation>
    </message>
    <message>
        <source>The largest error of an output that matches (0.03).</source>
        <translation>Die größte Abweichung, bei der eine Ausgabe übereinstimmt (0.03).</translation>
    </message>
    <message>
        <source>The layers stay apart.</source>
        <translation>Die Schichten bleiben getrennt.</translation>
    </message>
    <message>
        <source>The layout of every input, such as NHWC.</source>
        <translation>Das Layout aller Eingaben, etwa NHWC.</translation>
    </message>
    <message>
        <source>The layout of every output.</source>
        <translation>Das Layout aller Ausgaben.</translation>
    </message>
    <message>
        <source>The layouts of single inputs and outputs.</source>
        <translation>Das Layout einzelner Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>The least agreement on a task that matches (0.9, with near-ties excused).</source>
        <translation>Die geringste Übereinstimmung bei einer Aufgabe, die noch genügt (0.9, Beinahe-Gleichstände ausgenommen).</translation>
    </message>
    <message>
        <source>The most CMX that a tile&apos;s output may take.</source>
        <translation>Wie viel CMX die Ausgabe einer Kachel höchstens belegen darf.</translation>
    </message>
    <message>
        <source>The names of the classes, one on each line.</source>
        <translation>Die Namen der Klassen, einer je Zeile.</translation>
    </message>
    <message>
        <source>The network comes nearer to the dumps with --as-intel, so that was added.</source>
        <translation>Mit --as-intel kommt das Netz den Dumps näher, daher wurde es ergänzt.</translation>
    </message>
    <message>
        <source>The network that a blob was compiled from, for its names.</source>
        <translation>Das Netz, aus dem ein Blob kompiliert wurde, für die Namen.</translation>
    </message>
    <message numerus="yes">
        <source>The outputs of {0} stages could not be read: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;The output of {0} stage could not be read: {1}&quot;</extracomment>
        <translation>
            <numerusform>Die Ausgaben von {0} Stufe ließen sich nicht lesen: {1}</numerusform>
            <numerusform>Die Ausgaben von {0} Stufen ließen sich nicht lesen: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>The overlap at which two boxes are the same (0.5).</source>
        <translation>Die Überlappung, ab der zwei Boxen gleich sind (0.5).</translation>
    </message>
    <message>
        <source>The patches are gathered.</source>
        <translation>Die Ausschnitte werden per Gather gesammelt.</translation>
    </message>
    <message>
        <source>The precision of every input on the device.</source>
        <translation>Die Genauigkeit aller Eingaben auf dem Gerät.</translation>
    </message>
    <message>
        <source>The precision of every output.</source>
        <translation>Die Genauigkeit aller Ausgaben.</translation>
    </message>
    <message>
        <source>The precision of the sums on the SHAVEs, and with --arithmetic nearest on the engine too.</source>
        <translation>Die Genauigkeit der Summen auf den SHAVEs, mit --arithmetic nearest auch auf der Engine.</translation>
    </message>
    <message>
        <source>The precisions of single inputs and outputs.</source>
        <translation>Die Genauigkeit einzelner Ein- und Ausgaben.</translation>
    </message>
    <message>
        <source>The result is corrected.</source>
        <translation>Das Ergebnis wird korrigiert.</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers, which makes {2} in all: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer, which makes {2} in all: {1}.&quot;</extracomment>
        <translation>
            <numerusform>Dasselbe gilt für {0} weitere Schicht, was insgesamt {2} ergibt: {1}.</numerusform>
            <numerusform>Dasselbe gilt für {0} weitere Schichten, was insgesamt {2} ergibt: {1}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same holds for {0} more layers: {1}.</source>
        <extracomment>{0} is the count. Singular: &quot;The same holds for {0} more layer: {1}.&quot;</extracomment>
        <translation>
            <numerusform>Dasselbe gilt für {0} weitere Schicht: {1}.</numerusform>
            <numerusform>Dasselbe gilt für {0} weitere Schichten: {1}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The score below which a box does not count (0.3).</source>
        <translation>Der Score, unter dem eine Box nicht zählt (0.3).</translation>
    </message>
    <message>
        <source>The seed for inputs that get random values.</source>
        <translation>Der Startwert für Eingaben, die Zufallswerte erhalten.</translation>
    </message>
    <message>
        <source>The state that is read is taken from the right output.</source>
        <translation>Der gelesene Zustand wird der richtigen Ausgabe entnommen.</translation>
    </message>
    <message>
        <source>The stick seems to run firmware of another release: it does not answer PING as {0} does. Use the firmware of OpenVINO 2021.4.2 or 2021.4 (--firmware). If you do, the USB port may give too little power. {1}</source>
        <translation>Auf dem Stick scheint die Firmware einer anderen Version zu laufen: Er beantwortet PING nicht so wie {0}. Verwenden Sie die Firmware von OpenVINO 2021.4.2 oder 2021.4 (--firmware). Falls Sie das schon tun, liefert der USB-Anschluss vielleicht zu wenig Strom. {1}</translation>
    </message>
    <message>
        <source>The stick sent only {0} of the {1} bytes of the outputs.</source>
        <translation>Der Stick hat nur {0} der {1} Bytes der Ausgaben gesendet.</translation>
    </message>
    <message>
        <source>The stick {0} did not take the firmware ({1}). Unplug it, and plug it in again.</source>
        <translation>Der Stick {0} hat die Firmware nicht angenommen ({1}). Ziehen Sie ihn ab, und stecken Sie ihn wieder ein.</translation>
    </message>
    <message>
        <source>They are compared with zero, or limited and rounded.</source>
        <translation>Sie werden mit null verglichen oder begrenzt und gerundet.</translation>
    </message>
    <message>
        <source>They are computed as integers.</source>
        <translation>Sie werden als Ganzzahlen berechnet.</translation>
    </message>
    <message>
        <source>They are counted from the start.</source>
        <translation>Sie werden vom Anfang gezählt.</translation>
    </message>
    <message>
        <source>They are stored scaled, and the scale is undone.</source>
        <translation>Sie werden skaliert gespeichert, und die Skalierung wird rückgängig gemacht.</translation>
    </message>
    <message>
        <source>They get the right ones.</source>
        <translation>Sie bekommen die richtigen.</translation>
    </message>
    <message>
        <source>They stay apart.</source>
        <translation>Sie bleiben getrennt.</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. A case for a report could not be saved: {0}</source>
        <translation>Das ist ein Fehler des Compilers. Ein Fall für eine Meldung ließ sich nicht speichern: {0}</translation>
    </message>
    <message>
        <source>This is a fault of the compiler. Please report it with the folder {0}, which holds a case that shows it, with the weights of the layers in it.</source>
        <translation>Das ist ein Fehler des Compilers. Bitte melden Sie ihn mit dem Ordner {0}; er enthält einen Fall, der ihn zeigt, samt den Gewichten der Schichten darin.</translation>
    </message>
    <message numerus="yes">
        <source>Top-1 accuracy of {1} on {0} pictures, {2}: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;Top-1 accuracy of {1} on {0} picture, {2}: {3}&quot;</extracomment>
        <translation>
            <numerusform>Top-1-Genauigkeit von {1} auf {0} Bild, {2}: {3}</numerusform>
            <numerusform>Top-1-Genauigkeit von {1} auf {0} Bildern, {2}: {3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying a remedy: {0}</source>
        <translation>Abhilfe wird erprobt: {0}</translation>
    </message>
    <message>
        <source>Use a network with fewer weights.</source>
        <translation>Verwenden Sie ein Netz mit weniger Gewichten.</translation>
    </message>
    <message>
        <source>Use a smaller input or batch, or shorten the skip connections that pass the peak.</source>
        <translation>Verwenden Sie eine kleinere Eingabe oder einen kleineren Batch, oder kürzen Sie die Skip-Verbindungen, die über die Spitze hinwegreichen.</translation>
    </message>
    <message>
        <source>Use a smaller input or batch.</source>
        <translation>Verwenden Sie eine kleinere Eingabe oder einen kleineren Batch.</translation>
    </message>
    <message>
        <source>Use a smaller input.</source>
        <translation>Verwenden Sie eine kleinere Eingabe.</translation>
    </message>
    <message>
        <source>Use the default SHAVEs, CMX slices and streams</source>
        <translation>Standardwerte für SHAVEs, CMX-Slices und Streams verwenden</translation>
    </message>
    <message numerus="yes">
        <source>Use {0} CMX slices</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} CMX slice&quot;</extracomment>
        <translation>
            <numerusform>{0} CMX-Slice verwenden</numerusform>
            <numerusform>{0} CMX-Slices verwenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use {0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;Use {0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>{0} SHAVE verwenden</numerusform>
            <numerusform>{0} SHAVEs verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Useful work of the hardware engine</source>
        <translation>Nutzarbeit der Hardware-Engine</translation>
    </message>
    <message>
        <source>Weights file</source>
        <translation>Gewichtsdatei</translation>
    </message>
    <message>
        <source>What the pictures show: a COCO file, or a folder of YOLO files.</source>
        <translation>Was die Bilder zeigen: eine COCO-Datei oder ein Ordner mit YOLO-Dateien.</translation>
    </message>
    <message>
        <source>Where there are few channels, a full convolution takes no longer.</source>
        <translation>Bei wenigen Kanälen dauert eine volle Faltung nicht länger.</translation>
    </message>
    <message>
        <source>Which stick to use, as `devices` names it.</source>
        <translation>Welcher Stick verwendet wird, so wie `devices` ihn nennt.</translation>
    </message>
    <message>
        <source>Write a log of the USB protocol.</source>
        <translation>Den USB-Verkehr protokollieren.</translation>
    </message>
    <message>
        <source>Write it as a 1x1 convolution, which the hardware engine runs.</source>
        <translation>Schreiben Sie sie als 1x1-Faltung, die die Hardware-Engine ausführt.</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for {2} and {3}.</source>
        <translation>{0} wurde geschrieben: {1}, für {2} und {3}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not a time</source>
        <translation>„{0}“ ist keine Zeit</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not an option</source>
        <translation>„{0}“ ist keine Option</translation>
    </message>
    <message>
        <source>a fault of the compiler</source>
        <translation>ein Fehler des Compilers</translation>
    </message>
    <message>
        <source>a fault of the device</source>
        <translation>ein Fehler des Geräts</translation>
    </message>
    <message>
        <source>a lost epsilon</source>
        <translation>ein verlorenes Epsilon</translation>
    </message>
    <message>
        <source>a made-up picture in {0}</source>
        <translation>ein künstliches Bild in {0}</translation>
    </message>
    <message>
        <source>a measured {0} ms</source>
        <translation>gemessene {0} ms</translation>
    </message>
    <message>
        <source>a predicted {0} FPS becomes {1}</source>
        <translation>aus vorhergesagten {0} FPS werden {1}</translation>
    </message>
    <message>
        <source>a predicted {0} ms</source>
        <translation>vorhergesagte {0} ms</translation>
    </message>
    <message>
        <source>a tensor of shape {0}</source>
        <translation>ein Tensor der Form {0}</translation>
    </message>
    <message>
        <source>an annotation has an unknown image or category</source>
        <translation>eine Annotation hat ein unbekanntes Bild oder eine unbekannte Kategorie</translation>
    </message>
    <message>
        <source>an error of {0} becomes {1}</source>
        <translation>aus einer Abweichung von {0} wird {1}</translation>
    </message>
    <message>
        <source>an image has no size</source>
        <translation>ein Bild hat keine Größe</translation>
    </message>
    <message>
        <source>an index in FP16</source>
        <translation>ein Index in FP16</translation>
    </message>
    <message>
        <source>an infinite error becomes {0}</source>
        <translation>aus einer unendlichen Abweichung wird {0}</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, pass {0} goes wrong: {1}</source>
        <translation>wie in Intels Compiler macht Pass {0} einen Fehler: {1}</translation>
    </message>
    <message>
        <source>cannot read the counters in {0}: {1}</source>
        <translation>die Zähler in {0} lassen sich nicht lesen: {1}</translation>
    </message>
    <message>
        <source>constants of {0} are too small or too large for FP16, and lose their value</source>
        <translation>Konstanten von {0} sind für FP16 zu klein oder zu groß und verlieren ihren Wert</translation>
    </message>
    <message>
        <source>deconvolution {0} runs without its dilation, for which the blob has no place</source>
        <translation>die Entfaltung {0} läuft ohne ihre Dilatation, für die der Blob keinen Platz hat</translation>
    </message>
    <message>
        <source>differs, by {0} in {1}</source>
        <translation>weicht ab; Ursache: {0} in {1}</translation>
    </message>
    <message>
        <source>differs, since the network cannot be run</source>
        <translation>weicht ab, da sich das Netz nicht ausführen lässt</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>each list in &quot;{0}&quot; needs the name of its input, as in NAME[1,2,3],OTHER[4]</source>
        <translation>jede Liste in „{0}“ braucht den Namen ihrer Eingabe, wie in NAME[1,2,3],OTHER[4]</translation>
    </message>
    <message>
        <source>even in FP32 the blob does not compute the network: {0}</source>
        <translation>selbst in FP32 berechnet der Blob nicht das Netz: {0}</translation>
    </message>
    <message numerus="yes">
        <source>in {0} streams the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs</source>
        <extracomment>{0} is the count. Singular: &quot;in {0} stream the network needs {1} MiB, but the device has {2} MiB: {3} MiB for constants, {4} MiB for tensors and {5} MiB for the queues of inputs and outputs&quot;</extracomment>
        <translation>
            <numerusform>in {0} Stream braucht das Netz {1} MiB, das Gerät hat aber {2} MiB: {3} MiB für Konstanten, {4} MiB für Tensoren und {5} MiB für die Warteschlangen der Ein- und Ausgaben</numerusform>
            <numerusform>in {0} Streams braucht das Netz {1} MiB, das Gerät hat aber {2} MiB: {3} MiB für Konstanten, {4} MiB für Tensoren und {5} MiB für die Warteschlangen der Ein- und Ausgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>in {0}: {1}</source>
        <translation>in {0}: {1}</translation>
    </message>
    <message>
        <source>it gives other outputs than the graph that it was written from</source>
        <translation>er liefert andere Ausgaben als der Graph, aus dem er geschrieben wurde</translation>
    </message>
    <message>
        <source>it has no performance counters; save what benchmark_app -pc prints, or the file that its -report_type average_counters writes</source>
        <translation>sie enthält keine Leistungszähler; speichern Sie, was benchmark_app -pc ausgibt, oder die Datei, die dessen -report_type average_counters schreibt</translation>
    </message>
    <message>
        <source>it is still plugged in, but a transfer failed ({0}). Try another cable, port or hub.</source>
        <translation>er steckt noch, aber eine Übertragung ist fehlgeschlagen ({0}). Versuchen Sie ein anderes Kabel, einen anderen Anschluss oder Hub.</translation>
    </message>
    <message>
        <source>it is still plugged in, but it stalled a transfer ({0}). Its firmware may have crashed.</source>
        <translation>er steckt noch, hat aber eine Übertragung blockiert ({0}). Seine Firmware ist vielleicht abgestürzt.</translation>
    </message>
    <message>
        <source>it lacks its realTime or its execType; was it cut or wrapped?</source>
        <translation>ihr fehlt realTime oder execType; wurde sie abgeschnitten oder umbrochen?</translation>
    </message>
    <message>
        <source>it would start at byte {0}, where the hardware engine needs a multiple of {1}</source>
        <translation>sie würde bei Byte {0} beginnen, wo die Hardware-Engine ein Vielfaches von {1} braucht</translation>
    </message>
    <message>
        <source>its cells are not those of the heading, or its execStatus is unknown</source>
        <translation>ihre Zellen passen nicht zur Kopfzeile, oder ihr execStatus ist unbekannt</translation>
    </message>
    <message>
        <source>its counters are not of a Myriad X, which has no stage type {0}; run benchmark_app with -d MYRIAD</source>
        <translation>ihre Zähler stammen nicht von einem Myriad X, der keinen Stufentyp {0} hat; führen Sie benchmark_app mit -d MYRIAD aus</translation>
    </message>
    <message>
        <source>its input has rank {0}, but the stick slides windows only over ranks 4 and 5</source>
        <translation>ihre Eingabe hat den Rang {0}, aber der Stick schiebt Fenster nur über die Ränge 4 und 5</translation>
    </message>
    <message>
        <source>its kernel of 16x1 is over the hardware&apos;s limit of 15, so two halves are run and summed</source>
        <translation>ihr Kernel von 16x1 liegt über der Hardware-Grenze von 15, daher werden zwei Hälften ausgeführt und summiert</translation>
    </message>
    <message>
        <source>its outputs differ</source>
        <translation>seine Ausgaben weichen ab</translation>
    </message>
    <message>
        <source>its sums reach {0}, so its weights may be multiplied by {1}</source>
        <translation>ihre Summen erreichen {0}, daher dürfen ihre Gewichte mit {1} multipliziert werden</translation>
    </message>
    <message>
        <source>line {0} of {1} is not a YOLO label, which is the number of a class and then a box&apos;s centre and size as fractions of the picture</source>
        <translation>Zeile {0} von {1} ist kein YOLO-Label; ein solches besteht aus der Nummer einer Klasse, dann Mitte und Größe einer Box als Bruchteile des Bildes</translation>
    </message>
    <message numerus="yes">
        <source>mAP of {1} on {0} pictures, {2}: {3}, and {4} at an overlap of 0.5</source>
        <extracomment>{0} is the count. Singular: &quot;mAP of {1} on {0} picture, {2}: {3}, and {4} at an overlap of 0.5&quot;</extracomment>
        <translation>
            <numerusform>mAP von {1} auf {0} Bild, {2}: {3}, und {4} bei einer Überlappung von 0.5</numerusform>
            <numerusform>mAP von {1} auf {0} Bildern, {2}: {3}, und {4} bei einer Überlappung von 0.5</numerusform>
        </translation>
    </message>
    <message>
        <source>match</source>
        <translation>stimmt überein</translation>
    </message>
    <message>
        <source>match, on a made-up picture in {0} only</source>
        <translation>stimmt überein, nur bei einem künstlichen Bild in {0}</translation>
    </message>
    <message>
        <source>match, on made-up inputs</source>
        <translation>stimmt überein, bei künstlichen Eingaben</translation>
    </message>
    <message>
        <source>match, though the hardware engine&apos;s rounding in {0} moves the numbers by up to {1}</source>
        <translation>stimmt überein, obwohl die Rundung der Hardware-Engine in {0} die Zahlen um bis zu {1} verschiebt</translation>
    </message>
    <message>
        <source>measured times come from --on or from --counters, not from both</source>
        <translation>gemessene Zeiten kommen von --on oder von --counters, nicht von beiden</translation>
    </message>
    <message>
        <source>neither side has a box</source>
        <translation>keine Seite hat eine Box</translation>
    </message>
    <message>
        <source>no stage computes what {0} does, so each of its steps is spelt out</source>
        <translation>keine Stufe berechnet, was {0} tut, daher wird jeder Schritt ausgeschrieben</translation>
    </message>
    <message>
        <source>no stage is at fault alone</source>
        <translation>keine Stufe ist allein schuld</translation>
    </message>
    <message>
        <source>no stage is at fault alone: FP16&apos;s rounding adds up, and in output {0} {1}</source>
        <translation>keine Stufe ist allein schuld: Die Rundung von FP16 summiert sich, und für Ausgabe {0} gilt: {1}</translation>
    </message>
    <message>
        <source>no task is recognised in the outputs, so there is no agreement to hold against --min-agreement</source>
        <translation>in den Ausgaben wird keine Aufgabe erkannt, daher gibt es keine Übereinstimmung, die sich an --min-agreement messen ließe</translation>
    </message>
    <message>
        <source>none of its rows is a layer of this network; a blob has no names, so open its model instead, and where names are cut short, use the CSV file of -report_type average_counters</source>
        <translation>keine ihrer Zeilen ist eine Schicht dieses Netzes; ein Blob hat keine Namen, öffnen Sie also stattdessen sein Modell, und verwenden Sie bei gekürzten Namen die CSV-Datei von -report_type average_counters</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>on a made-up picture the result goes wrong at stage {0}: {1}</source>
        <translation>bei einem künstlichen Bild wird das Ergebnis in Stufe {0} falsch: {1}</translation>
    </message>
    <message>
        <source>on {0} the result goes wrong at stage {1}: {2}</source>
        <translation>bei {0} wird das Ergebnis in Stufe {1} falsch: {2}</translation>
    </message>
    <message>
        <source>output {0} has the shape {1}, but should have {2}</source>
        <translation>Ausgabe {0} hat die Form {1}, sollte aber {2} haben</translation>
    </message>
    <message>
        <source>over three axes the device has only a plain convolution, which {0} becomes</source>
        <translation>über drei Achsen hat das Gerät nur eine einfache Faltung, zu der {0} wird</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>random values</source>
        <translation>Zufallswerte</translation>
    </message>
    <message>
        <source>reference, simulator (the default) or usb.</source>
        <translation>reference, simulator (Standard) oder usb.</translation>
    </message>
    <message>
        <source>since pass {0}, the blob does not compute the network even in FP32: {1}</source>
        <translation>seit Pass {0} berechnet der Blob selbst in FP32 nicht das Netz: {1}</translation>
    </message>
    <message>
        <source>stage {0} has the hardware engine write straight to DDR, which Intel&apos;s compiler allows for one other shape only</source>
        <translation>Stufe {0} lässt die Hardware-Engine direkt ins DDR schreiben, was Intels Compiler nur für eine einzige andere Form erlaubt</translation>
    </message>
    <message>
        <source>stage {0} is a 1x1 average on the hardware engine, which gives zeros</source>
        <translation>Stufe {0} ist ein 1x1-Mittelwert auf der Hardware-Engine, was Nullen ergibt</translation>
    </message>
    <message>
        <source>stage {0} is a 3x3 average with stride 2, which does not work on the hardware engine</source>
        <translation>Stufe {0} ist ein 3x3-Mittelwert mit Schrittweite 2, was auf der Hardware-Engine nicht funktioniert</translation>
    </message>
    <message>
        <source>stage {0} is a 5x5 average with stride 3 on the hardware engine, which hangs the device</source>
        <translation>Stufe {0} ist ein 5x5-Mittelwert mit Schrittweite 3 auf der Hardware-Engine, was das Gerät zum Hängen bringt</translation>
    </message>
    <message>
        <source>stage {0} is a {1} on {2} SHAVEs, and on more than {3} such a stage can hang the device</source>
        <translation>Stufe {0} ist ein {1} auf {2} SHAVEs, und auf mehr als {3} kann eine solche Stufe das Gerät zum Hängen bringen</translation>
    </message>
    <message>
        <source>stage {0} pools {1}x{2} windows of {3}x{4} pixels, and an even window on an odd size does not work on the hardware engine</source>
        <translation>Stufe {0} poolt {1}x{2}-Fenster über {3}x{4} Pixel, und ein gerades Fenster auf einer ungeraden Größe funktioniert auf der Hardware-Engine nicht</translation>
    </message>
    <message>
        <source>such as 104,117,123</source>
        <translation>etwa 104,117,123</translation>
    </message>
    <message>
        <source>such as 255</source>
        <translation>etwa 255</translation>
    </message>
    <message>
        <source>such as data=1,3,224,224</source>
        <translation>etwa data=1,3,224,224</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since some would pass FP16&apos;s limit of 65504</source>
        <translation>Tensoren wurden mit Zweierpotenzen umskaliert, da einige die FP16-Grenze von 65504 überschreiten würden</translation>
    </message>
    <message>
        <source>tensors were rescaled by powers of two, since the result would be wrong: {0}</source>
        <translation>Tensoren wurden mit Zweierpotenzen umskaliert, da das Ergebnis sonst falsch wäre: {0}</translation>
    </message>
    <message>
        <source>the .bin beside the model</source>
        <translation>die .bin neben dem Modell</translation>
    </message>
    <message>
        <source>the 16x1 kernel of {0} is halved, and each half applies the biases, the padding and the activation of the whole</source>
        <translation>der 16x1-Kernel von {0} wird halbiert, und jede Hälfte wendet Bias, Padding und Aktivierung des Ganzen an</translation>
    </message>
    <message>
        <source>the ReLU after {0} is merged into it for the hardware engine, and is lost when it runs on the SHAVEs</source>
        <translation>die ReLU nach {0} wird für die Hardware-Engine damit verschmolzen und geht verloren, wenn die Schicht auf den SHAVEs läuft</translation>
    </message>
    <message>
        <source>the anchors of {0} are not in the network, so its boxes have nominal sizes</source>
        <translation>die Anker von {0} stehen nicht im Netz, daher haben die Boxen nominelle Größen</translation>
    </message>
    <message>
        <source>the attribute {0} of layer {1} ({2}) is not known, and is left out</source>
        <translation>das Attribut {0} der Schicht {1} ({2}) ist unbekannt und wird weggelassen</translation>
    </message>
    <message>
        <source>the axes that the ellipsis of {0} stands for get letters</source>
        <translation>die Achsen, für die die Ellipse von {0} steht, bekommen Buchstaben</translation>
    </message>
    <message>
        <source>the batch is taken out of {0}, although the shapes of the network rest on its size</source>
        <translation>der Batch wird aus {0} herausgenommen, obwohl die Formen des Netzes auf seiner Größe beruhen</translation>
    </message>
    <message>
        <source>the blob keeps no constants below 6.1e-5, so one of {0} is {1} off</source>
        <translation>der Blob behält keine Konstanten unter 6.1e-5, daher weicht eine von {0} um {1} ab</translation>
    </message>
    <message>
        <source>the boxes are {0} off</source>
        <translation>die Boxen weichen um {0} ab</translation>
    </message>
    <message>
        <source>the brackets of &quot;{0}&quot; do not match</source>
        <translation>die Klammern von „{0}“ passen nicht zusammen</translation>
    </message>
    <message>
        <source>the device compares integers only by = and &gt;=, so {0} is spelt out</source>
        <translation>das Gerät vergleicht Ganzzahlen nur mit = und &gt;=, daher wird {0} ausgeschrieben</translation>
    </message>
    <message>
        <source>the device computes {0} only with signed integers</source>
        <translation>das Gerät berechnet {0} nur mit vorzeichenbehafteten Ganzzahlen</translation>
    </message>
    <message>
        <source>the device hands out {0} as {1}</source>
        <translation>das Gerät gibt {0} als {1} aus</translation>
    </message>
    <message>
        <source>the device holds the results of {0} as 32-bit integers</source>
        <translation>das Gerät hält die Ergebnisse von {0} als 32-Bit-Ganzzahlen</translation>
    </message>
    <message>
        <source>the device normalises across the channels of one image, with epsilon inside the root, so {0} is put in that form</source>
        <translation>das Gerät normalisiert über die Kanäle eines Bildes, mit Epsilon unter der Wurzel, daher wird {0} in diese Form gebracht</translation>
    </message>
    <message>
        <source>the device only divides integers towards zero, so {0} is spelt out</source>
        <translation>das Gerät dividiert Ganzzahlen nur in Richtung null, daher wird {0} ausgeschrieben</translation>
    </message>
    <message>
        <source>the device stacks matrices along two axes at most, so {0} gets one</source>
        <translation>das Gerät stapelt Matrizen entlang höchstens zweier Achsen, daher bekommt {0} eine einzige</translation>
    </message>
    <message>
        <source>the device takes the lengths of {0} in FP16</source>
        <translation>das Gerät nimmt die Längen von {0} in FP16</translation>
    </message>
    <message>
        <source>the device&apos;s Gather has no batch axes, so {0} takes them as one with its own</source>
        <translation>das Gather des Geräts hat keine Batch-Achsen, daher fasst {0} sie mit der eigenen Achse zusammen</translation>
    </message>
    <message>
        <source>the device&apos;s LRN takes images, a whole bias and an alpha that fits FP16, so {0} is put in that form</source>
        <translation>das LRN des Geräts nimmt Bilder, einen ganzzahligen Bias und ein Alpha, das in FP16 passt, daher wird {0} in diese Form gebracht</translation>
    </message>
    <message>
        <source>the device&apos;s {0} takes no integers, so {1} is spelt out</source>
        <translation>das {0} des Geräts nimmt keine Ganzzahlen, daher wird {1} ausgeschrieben</translation>
    </message>
    <message>
        <source>the engine&apos;s truncations make the sums {0}% too small on average, so the weights are raised by as much</source>
        <translation>das Abschneiden in der Engine macht die Summen im Mittel um {0}% zu klein, daher werden die Gewichte um ebenso viel erhöht</translation>
    </message>
    <message>
        <source>the epsilon of {0} becomes zero or another number</source>
        <translation>das Epsilon von {0} wird zu null oder zu einer anderen Zahl</translation>
    </message>
    <message>
        <source>the epsilon of {0} is added outside the root</source>
        <translation>das Epsilon von {0} wird außerhalb der Wurzel addiert</translation>
    </message>
    <message>
        <source>the epsilon of {0}, {1}, is too small for FP16 and is lost, so {2} meets a zero that it should have been kept from</source>
        <translation>das Epsilon von {0}, {1}, ist zu klein für FP16 und geht verloren, sodass {2} auf eine Null trifft, vor der es schützen sollte</translation>
    </message>
    <message>
        <source>the factors around {0} are merged into one that FP16 cannot hold</source>
        <translation>die Faktoren um {0} werden zu einem zusammengefasst, den FP16 nicht fasst</translation>
    </message>
    <message>
        <source>the field {0} must be from 0 to 1</source>
        <translation>das Feld {0} muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the field {0} must be more than 0</source>
        <translation>das Feld {0} muss größer als 0 sein</translation>
    </message>
    <message>
        <source>the given set of arrays</source>
        <translation>der übergebene Satz von Arrays</translation>
    </message>
    <message numerus="yes">
        <source>the ground truth of {0} inputs is not used: it fits no task, or has a class that the network lacks, which --labels may mend</source>
        <extracomment>{0} is the count. Singular: &quot;the ground truth of {0} input is not used: it fits no task, or has a class that the network lacks, which --labels may mend&quot;</extracomment>
        <translation>
            <numerusform>die Ground Truth von {0} Eingabe wird nicht verwendet: Sie passt zu keiner Aufgabe oder hat eine Klasse, die dem Netz fehlt, was --labels beheben kann</numerusform>
            <numerusform>die Ground Truth von {0} Eingaben wird nicht verwendet: Sie passt zu keiner Aufgabe oder hat eine Klasse, die dem Netz fehlt, was --labels beheben kann</numerusform>
        </translation>
    </message>
    <message>
        <source>the hardware cannot leave padding out of an average</source>
        <translation>die Hardware kann das Padding nicht aus einem Mittelwert herauslassen</translation>
    </message>
    <message>
        <source>the hardware engine pads {0} on other sides than it asks for</source>
        <translation>die Hardware-Engine füllt {0} an anderen Seiten auf als verlangt</translation>
    </message>
    <message>
        <source>the hardware engine rounds each product down, so small values drift down, by more the more products there are: those of {0}, of about {1}, come out {2} too low on average, and {3} off</source>
        <translation>die Hardware-Engine rundet jedes Produkt ab, daher driften kleine Werte nach unten, umso stärker, je mehr Produkte es sind: Die von {0}, etwa {1} groß, fallen im Mittel um {2} zu niedrig aus und weichen um {3} ab</translation>
    </message>
    <message>
        <source>the hardware engine runs depthwise convolutions as full ones, and spends a predicted {0} ms of {1} ms on products with zeros</source>
        <translation>die Hardware-Engine führt kanalweise Faltungen als volle aus und verbringt vorhergesagte {0} ms von {1} ms mit Produkten mit Nullen</translation>
    </message>
    <message>
        <source>the hardware engine&apos;s rounding</source>
        <translation>die Rundung der Hardware-Engine</translation>
    </message>
    <message>
        <source>the heading needs the columns layerName, execStatus, execType and realTime (ms)</source>
        <translation>die Kopfzeile braucht die Spalten layerName, execStatus, execType und realTime (ms)</translation>
    </message>
    <message>
        <source>the indices of {0} that count from the end are taken as they are</source>
        <translation>die Indizes von {0}, die vom Ende zählen, werden unverändert übernommen</translation>
    </message>
    <message>
        <source>the inputs were made up, of random values; give real ones with --input</source>
        <translation>die Eingaben waren künstlich, aus Zufallswerten; geben Sie echte mit --input an</translation>
    </message>
    <message>
        <source>the inverse in {0} could overflow, so it divides</source>
        <translation>der Kehrwert in {0} könnte überlaufen, daher wird dividiert</translation>
    </message>
    <message>
        <source>the items of the batch run one by one, although {0} does not treat them apart</source>
        <translation>die Elemente des Batches laufen einzeln, obwohl {0} sie nicht getrennt behandelt</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, and that part is counted into the average</source>
        <translation>die letzten Fenster von {0} reichen über das Padding hinaus, und dieser Teil wird in den Mittelwert eingerechnet</translation>
    </message>
    <message>
        <source>the last windows of {0} reach past its padding, which is widened</source>
        <translation>die letzten Fenster von {0} reichen über das Padding hinaus, das deshalb verbreitert wird</translation>
    </message>
    <message>
        <source>the layers that end in {0} compute one norm, whose stage stores no square</source>
        <translation>die Schichten, die in {0} enden, berechnen eine einzige Norm, deren Stufe kein Quadrat speichert</translation>
    </message>
    <message>
        <source>the name of the file to write is empty</source>
        <translation>der Name der zu schreibenden Datei ist leer</translation>
    </message>
    <message>
        <source>the network compiles and is right in FP32, but FP16 is too coarse for made-up inputs; compare it on your own</source>
        <translation>das Netz lässt sich kompilieren und ist in FP32 richtig, aber FP16 ist für künstliche Eingaben zu grob; vergleichen Sie es mit Ihren eigenen</translation>
    </message>
    <message>
        <source>the network compiles</source>
        <translation>das Netz lässt sich kompilieren</translation>
    </message>
    <message>
        <source>the network compiles, and its outputs match with an error of {0}</source>
        <translation>das Netz lässt sich kompilieren, und seine Ausgaben stimmen mit einer Abweichung von {0} überein</translation>
    </message>
    <message>
        <source>the numbers of {0} are close, but only {1} of its answers agree, where {2} must: {3}</source>
        <translation>die Zahlen von {0} liegen nahe beieinander, aber nur {1} der Antworten stimmen überein, verlangt sind {2}: {3}</translation>
    </message>
    <message>
        <source>the options leave {0} out, so its output is whatever was in memory</source>
        <translation>die Optionen lassen {0} weg, daher ist die Ausgabe das, was gerade im Speicher stand</translation>
    </message>
    <message>
        <source>the outputs match, with an error of {0}</source>
        <translation>die Ausgaben stimmen überein, mit einer Abweichung von {0}</translation>
    </message>
    <message>
        <source>the picture was made up, and the result holds for its values in {0}; give real inputs with --input</source>
        <translation>das Bild war künstlich, und das Ergebnis gilt für seine Werte in {0}; geben Sie echte Eingaben mit --input an</translation>
    </message>
    <message>
        <source>the picture was made up: the outputs match for its values in {0}, and differ for {1}; give real inputs with --input</source>
        <translation>das Bild war künstlich: Die Ausgaben stimmen für seine Werte in {0} überein und weichen für {1} ab; geben Sie echte Eingaben mit --input an</translation>
    </message>
    <message>
        <source>the powers in {0} could overflow, so the largest exponent is taken out</source>
        <translation>die Potenzen in {0} könnten überlaufen, daher wird der größte Exponent herausgezogen</translation>
    </message>
    <message>
        <source>the scores from {0} are negligible on both sides</source>
        <translation>die Scores von {0} sind auf beiden Seiten vernachlässigbar</translation>
    </message>
    <message>
        <source>the scores from {0} are {1} off</source>
        <translation>die Scores von {0} weichen um {1} ab</translation>
    </message>
    <message>
        <source>the slope of {0} is applied along another axis</source>
        <translation>die Steigung von {0} wird entlang einer anderen Achse angewendet</translation>
    </message>
    <message>
        <source>the smallest constants of {0} are kept as subnormal numbers</source>
        <translation>die kleinsten Konstanten von {0} bleiben als subnormale Zahlen erhalten</translation>
    </message>
    <message>
        <source>the smallest weights of {0} are kept as subnormal numbers</source>
        <translation>die kleinsten Gewichte von {0} bleiben als subnormale Zahlen erhalten</translation>
    </message>
    <message>
        <source>the squares in {0} could overflow, so it multiplies each vector by its own direction</source>
        <translation>die Quadrate in {0} könnten überlaufen, daher wird jeder Vektor mit seiner eigenen Richtung multipliziert</translation>
    </message>
    <message>
        <source>the stage of {0} samples its regions at other places than it asks for</source>
        <translation>die Stufe von {0} tastet die Regionen an anderen Stellen ab als verlangt</translation>
    </message>
    <message>
        <source>the stages of {0} do not take its type of numbers</source>
        <translation>die Stufen von {0} nehmen diesen Zahlentyp nicht an</translation>
    </message>
    <message>
        <source>the stick needs an odd size</source>
        <translation>der Stick braucht eine ungerade Größe</translation>
    </message>
    <message>
        <source>the stick ranks only in FP16, which holds integers exactly up to 2048</source>
        <translation>der Stick sortiert nur in FP16, das Ganzzahlen bis 2048 exakt fasst</translation>
    </message>
    <message>
        <source>the stick&apos;s stage has no field for {0}, and would give other results</source>
        <translation>die Stufe des Sticks hat kein Feld für {0} und würde andere Ergebnisse liefern</translation>
    </message>
    <message>
        <source>the sum in {0} could overflow, so each vector is first given the length 1</source>
        <translation>die Summe in {0} könnte überlaufen, daher wird jeder Vektor zuerst auf die Länge 1 gebracht</translation>
    </message>
    <message>
        <source>the sum of the network&apos;s constants, inputs or outputs</source>
        <translation>die Summe der Konstanten, Eingaben oder Ausgaben des Netzes</translation>
    </message>
    <message>
        <source>the sum of the tensors that are alive together, {0},</source>
        <translation>die Summe der gleichzeitig lebenden Tensoren, {0},</translation>
    </message>
    <message>
        <source>the target {0} does not time stages; a stick does</source>
        <translation>das Ziel {0} misst keine Zeiten von Stufen; ein Stick tut das</translation>
    </message>
    <message>
        <source>the term that {0} adds is close to 0, and is dropped</source>
        <translation>der Term, den {0} addiert, liegt nahe bei 0 und wird verworfen</translation>
    </message>
    <message>
        <source>the time can only be predicted once the tensors have their memory and the stages their SHAVEs, which the pass allocateResources gives them</source>
        <translation>die Zeit lässt sich erst vorhersagen, wenn die Tensoren ihren Speicher und die Stufen ihre SHAVEs haben, die ihnen der Pass allocateResources zuteilt</translation>
    </message>
    <message>
        <source>the values from {0} are {1} off</source>
        <translation>die Werte von {0} weichen um {1} ab</translation>
    </message>
    <message>
        <source>the weights are missing, so numbers that come from them show as nan; the stages and memory could differ where values decide: in scaled weights, fused activations, layers that change nothing, and leaky ReLUs, whose slope is taken to be 0.1</source>
        <translation>die Gewichte fehlen, daher erscheinen Zahlen, die aus ihnen stammen, als nan; Stufen und Speicher können abweichen, wo Werte entscheiden: bei skalierten Gewichten, verschmolzenen Aktivierungen, Schichten, die nichts ändern, und Leaky ReLUs, deren Steigung als 0.1 angenommen wird</translation>
    </message>
    <message>
        <source>the weights of the groups of deconvolution {0} are mixed up</source>
        <translation>die Gewichte der Gruppen der Entfaltung {0} werden vertauscht</translation>
    </message>
    <message>
        <source>the weights that {0} has for its channels are applied along another axis</source>
        <translation>die Gewichte, die {0} für die Kanäle hat, werden entlang einer anderen Achse angewendet</translation>
    </message>
    <message>
        <source>the whole numbers from {0} are equal</source>
        <translation>die ganzen Zahlen von {0} sind gleich</translation>
    </message>
    <message>
        <source>the zeros that are padded before {0} become its own padding, which it treats differently</source>
        <translation>die vor {0} aufgefüllten Nullen werden zum eigenen Padding der Schicht, das sie anders behandelt</translation>
    </message>
    <message>
        <source>there is no option {0}; the nearest is {1}</source>
        <translation>es gibt keine Option {0}; am nächsten kommt {1}</translation>
    </message>
    <message>
        <source>there is no stage for {0} as it stands</source>
        <translation>für {0} gibt es in dieser Form keine Stufe</translation>
    </message>
    <message>
        <source>this program cannot read pictures, so give {0} as an .npy or .npz</source>
        <translation>dieses Programm kann keine Bilder lesen; geben Sie {0} daher als .npy oder .npz an</translation>
    </message>
    <message>
        <source>this warning goes</source>
        <translation>diese Warnung entfällt</translation>
    </message>
    <message>
        <source>this warning goes, and the outputs match with an error of {0}</source>
        <translation>diese Warnung entfällt, und die Ausgaben stimmen mit einer Abweichung von {0} überein</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>Unterlauf</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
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
            <numerusform>{0} CMX-Slice</numerusform>
            <numerusform>{0} CMX-Slices</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} In the model, you can divide the weights of {1}, and any biases, by {2}, and undo that where the values are small again.</source>
        <translation>{0} Im Modell können Sie die Gewichte von {1} und etwaige Bias-Werte durch {2} teilen und das dort rückgängig machen, wo die Werte wieder klein sind.</translation>
    </message>
    <message>
        <source>{0} In the model, you can make the input of {1} smaller.</source>
        <translation>{0} Im Modell können Sie die Eingabe von {1} verkleinern.</translation>
    </message>
    <message numerus="yes">
        <source>{0} SHAVEs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} SHAVE&quot;</extracomment>
        <translation>
            <numerusform>{0} SHAVE</numerusform>
            <numerusform>{0} SHAVEs</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} becomes a ReorgYolo, which puts the elements in another order</source>
        <translation>{0} wird zu einem ReorgYolo, das die Elemente anders anordnet</translation>
    </message>
    <message>
        <source>{0} becomes a pooling whose window is too large</source>
        <translation>{0} wird zu einem Pooling, dessen Fenster zu groß ist</translation>
    </message>
    <message>
        <source>{0} becomes an average times a large count, and the average can be too small for FP16</source>
        <translation>{0} wird zu einem Mittelwert mal einer großen Anzahl, und der Mittelwert kann für FP16 zu klein sein</translation>
    </message>
    <message numerus="yes">
        <source>{0} bytes</source>
        <extracomment>{0} is the count. Singular: &quot;{0} byte&quot;</extracomment>
        <translation>
            <numerusform>{0} Byte</numerusform>
            <numerusform>{0} Bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} changes of the options were tried, and none helps.</source>
        <extracomment>{0} is the count. Singular: &quot;{0} change of the options was tried, and does not help.&quot;</extracomment>
        <translation>
            <numerusform>{0} Änderung der Optionen wurde erprobt, und sie hilft nicht.</numerusform>
            <numerusform>{0} Änderungen der Optionen wurden erprobt, und keine hilft.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} computes whole numbers in FP16, which holds them only up to 2048</source>
        <translation>{0} berechnet ganze Zahlen in FP16, das sie nur bis 2048 fasst</translation>
    </message>
    <message>
        <source>{0} crops as much as it adds, and is dropped</source>
        <translation>{0} schneidet so viel ab, wie es hinzufügt, und wird verworfen</translation>
    </message>
    <message numerus="yes">
        <source>{0} files in {1} were skipped, being no pictures, .npy or .npz, or lying in a subfolder: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;{0} file in {1} was skipped, being no picture, .npy or .npz, or lying in a subfolder: {2}&quot;</extracomment>
        <translation>
            <numerusform>{0} Datei in {1} wurde übersprungen, da sie kein Bild, .npy oder .npz ist oder in einem Unterordner liegt: {2}</numerusform>
            <numerusform>{0} Dateien in {1} wurden übersprungen, da sie keine Bilder, .npy oder .npz sind oder in einem Unterordner liegen: {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row of its matrix</source>
        <translation>{0} bekommt für jede Zeile der Matrix eigene Stufen</translation>
    </message>
    <message>
        <source>{0} gets stages of its own for every row that it reduces or normalises</source>
        <translation>{0} bekommt für jede reduzierte oder normalisierte Zeile eigene Stufen</translation>
    </message>
    <message>
        <source>{0} gives another of its states than the one that is read</source>
        <translation>{0} liefert einen anderen Zustand als den, der gelesen wird</translation>
    </message>
    <message>
        <source>{0} guards against zero with {1}, which FP16 would lose, and now does so with {2}</source>
        <translation>{0} schützt mit {1} vor null, was FP16 verlieren würde, und tut das jetzt mit {2}</translation>
    </message>
    <message>
        <source>{0} has a batch and a merged pooling, which stops the compiler</source>
        <translation>{0} hat einen Batch und ein verschmolzenes Pooling, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>{0} has as many steps as items, and the blob does not say that time is its first axis</source>
        <translation>{0} hat so viele Schritte wie Elemente, und der Blob sagt nicht, dass die Zeit die erste Achse ist</translation>
    </message>
    <message>
        <source>{0} has labels for none of the inputs</source>
        <translation>{0} hat für keine der Eingaben Labels</translation>
    </message>
    <message>
        <source>{0} has no effect here without --rescale, since the network is not run</source>
        <translation>{0} hat hier ohne --rescale keine Wirkung, da das Netz nicht ausgeführt wird</translation>
    </message>
    <message>
        <source>{0} has no effect on {1}, which is compiled already</source>
        <translation>{0} hat keine Wirkung auf {1}, das schon kompiliert ist</translation>
    </message>
    <message>
        <source>{0} has no effect without --on usb</source>
        <translation>{0} hat ohne --on usb keine Wirkung</translation>
    </message>
    <message>
        <source>{0} has no effect, since it prepares pictures on the host and --input names none; to put that step into the network, use --mean, --scale or --reverse-channels</source>
        <translation>{0} hat keine Wirkung, da es Bilder auf dem Host vorbereitet und --input keine nennt; um diesen Schritt ins Netz aufzunehmen, verwenden Sie --mean, --scale oder --reverse-channels</translation>
    </message>
    <message>
        <source>{0} is a convolution over three axes that has no biases, which stops the compiler</source>
        <translation>{0} ist eine Faltung über drei Achsen ohne Bias, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>{0} is a deconvolution over one axis, which has no stage</source>
        <translation>{0} ist eine Entfaltung über eine Achse, für die es keine Stufe gibt</translation>
    </message>
    <message>
        <source>{0} is a folder, but only one set of inputs can be taken here</source>
        <translation>{0} ist ein Ordner, aber hier ist nur ein Satz von Eingaben möglich</translation>
    </message>
    <message>
        <source>{0} is a fully connected layer whose input has three or five axes, which stops the compiler</source>
        <translation>{0} ist eine vollverbundene Schicht, deren Eingabe drei oder fünf Achsen hat, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>{0} is normalised over other axes or by another formula</source>
        <translation>{0} wird über andere Achsen oder nach einer anderen Formel normalisiert</translation>
    </message>
    <message>
        <source>{0} is not a file of COCO annotations: {1}</source>
        <translation>{0} ist keine Datei mit COCO-Annotationen: {1}</translation>
    </message>
    <message>
        <source>{0} is not firmware for a Myriad X, or not that of OpenVINO 2021.4. {1}</source>
        <translation>{0} ist keine Firmware für einen Myriad X oder nicht die von OpenVINO 2021.4. {1}</translation>
    </message>
    <message>
        <source>{0} is not the firmware of OpenVINO 2021.4.2, for which the blobs are made.</source>
        <translation>{0} ist nicht die Firmware von OpenVINO 2021.4.2, für die die Blobs gemacht sind.</translation>
    </message>
    <message>
        <source>{0} is one of Luxonis&apos;s cameras, which only DepthAI can drive. To see every stage on it, run the script that this command writes.</source>
        <translation>{0} ist eine Kamera von Luxonis, die nur DepthAI ansteuern kann. Um jede Stufe darauf zu sehen, führen Sie das Skript aus, das dieser Befehl schreibt.</translation>
    </message>
    <message>
        <source>{0} is padded as if its result were a whole number of strides, which shifts it</source>
        <translation>{0} wird aufgefüllt, als wäre das Ergebnis ein ganzes Vielfaches der Schrittweite, was es verschiebt</translation>
    </message>
    <message>
        <source>{0} is padded so deeply that a plane of its output meets no input, which stops the compiler</source>
        <translation>{0} ist so tief aufgefüllt, dass eine Ebene der Ausgabe auf keine Eingabe trifft, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>{0} is spelt out in a way that can overflow although its input and its result fit FP16</source>
        <translation>{0} wird so ausgeschrieben, dass ein Überlauf möglich ist, obwohl Eingabe und Ergebnis in FP16 passen</translation>
    </message>
    <message>
        <source>{0} is taken for part of an HSwish or HSigmoid, whatever its bounds</source>
        <translation>{0} wird ungeachtet der Grenzen für einen Teil eines HSwish oder HSigmoid gehalten</translation>
    </message>
    <message>
        <source>{0} is the firmware of OpenVINO {1}, which reads some stages differently. {2}</source>
        <translation>{0} ist die Firmware von OpenVINO {1}, die manche Stufen anders liest. {2}</translation>
    </message>
    <message>
        <source>{0} keeps an index in FP16, which holds every whole number only up to 2048: its values reach {1}, and are up to {2} off</source>
        <translation>{0} hält einen Index in FP16, das nur bis 2048 jede ganze Zahl fasst: Die Werte erreichen {1} und weichen um bis zu {2} ab</translation>
    </message>
    <message>
        <source>{0} keeps values that a byte or a truth value cannot have</source>
        <translation>{0} behält Werte, die ein Byte oder ein Wahrheitswert nicht haben kann</translation>
    </message>
    <message>
        <source>{0} may be the firmware of OpenVINO 2021.2, 2021.3 or 2021.4.0. Prefer that of 2021.4.2.</source>
        <translation>{0} ist vielleicht die Firmware von OpenVINO 2021.2, 2021.3 oder 2021.4.0. Verwenden Sie besser die von 2021.4.2.</translation>
    </message>
    <message>
        <source>{0} needs a value</source>
        <translation>{0} braucht einen Wert</translation>
    </message>
    <message numerus="yes">
        <source>{0} of the {1} whole numbers from {2} differ</source>
        <extracomment>{0} is the count. Singular: &quot;{0} of the {1} whole numbers from {2} differs&quot;</extracomment>
        <translation>
            <numerusform>{0} der {1} ganzen Zahlen von {2} weicht ab</numerusform>
            <numerusform>{0} der {1} ganzen Zahlen von {2} weichen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} on the SHAVEs</source>
        <translation>{0} auf den SHAVEs</translation>
    </message>
    <message>
        <source>{0} resizes with other coordinates or another kernel than it asks for</source>
        <translation>{0} ändert die Größe mit anderen Koordinaten oder einem anderen Kernel als verlangt</translation>
    </message>
    <message>
        <source>{0} runs as the exact Gelu, and not as the approximation by tanh</source>
        <translation>{0} läuft als exaktes Gelu und nicht als Näherung mit tanh</translation>
    </message>
    <message>
        <source>{0} runs as {1} hardware stages of about {2} KiB each, which take a predicted {3} ms, and each has its own start-up cost</source>
        <translation>{0} läuft als {1} Hardware-Stufen von je etwa {2} KiB, die vorhergesagte {3} ms brauchen, und jede hat eigene Startkosten</translation>
    </message>
    <message>
        <source>{0} runs without its clip, its own activations or the lengths of its sequences</source>
        <translation>{0} läuft ohne Clip, ohne die eigenen Aktivierungen oder ohne die Längen der Sequenzen</translation>
    </message>
    <message>
        <source>{0} should leave its padding out of the average, but the hardware engine cannot, so the values at its border come out too small</source>
        <translation>{0} sollte das Padding aus dem Mittelwert herauslassen, aber die Hardware-Engine kann das nicht, daher fallen die Werte am Rand zu klein aus</translation>
    </message>
    <message>
        <source>{0} slides over a constant that has to be widened or cut into tiles, which stops the compiler</source>
        <translation>{0} gleitet über eine Konstante, die verbreitert oder in Kacheln geschnitten werden muss, was den Compiler abbrechen lässt</translation>
    </message>
    <message>
        <source>{0} spills {1} KiB from CMX to DDR, which adds a predicted {2} ms: {3}</source>
        <translation>{0} lagert {1} KiB vom CMX ins DDR aus, was vorhergesagte {2} ms kostet: {3}</translation>
    </message>
    <message>
        <source>{0} starts as UTF-16 text, but does not go on as such</source>
        <translation>{0} beginnt als UTF-16-Text, geht aber nicht so weiter</translation>
    </message>
    <message>
        <source>{0} sums its integers, and divides the sum</source>
        <translation>{0} summiert die Ganzzahlen und teilt die Summe</translation>
    </message>
    <message>
        <source>{0} takes a number from 0 to 1, such as 0.95 or 95%, not &quot;{1}&quot;</source>
        <translation>{0} nimmt eine Zahl von 0 bis 1 wie 0.95 oder 95%, nicht „{1}“</translation>
    </message>
    <message>
        <source>{0} takes a positive number such as 0.03 or 3%, not &quot;{1}&quot;</source>
        <translation>{0} nimmt eine positive Zahl wie 0.03 oder 3%, nicht „{1}“</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, because the hardware engine multiplies only by constant weights</source>
        <translation>{0} braucht als GEMM auf den SHAVEs vorhergesagte {1} ms, weil die Hardware-Engine nur mit konstanten Gewichten multipliziert</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms as a GEMM on the SHAVEs, though its weights are constant</source>
        <translation>{0} braucht als GEMM auf den SHAVEs vorhergesagte {1} ms, obwohl die Gewichte konstant sind</translation>
    </message>
    <message>
        <source>{0} takes a predicted {1} ms on the SHAVEs, not on the hardware engine, because {2}</source>
        <translation>{0} braucht vorhergesagte {1} ms auf den SHAVEs statt auf der Hardware-Engine; der Grund: {2}</translation>
    </message>
    <message>
        <source>{0} takes a whole number of at least {1}, not &quot;{2}&quot;</source>
        <translation>{0} nimmt eine ganze Zahl von mindestens {1}, nicht „{2}“</translation>
    </message>
    <message>
        <source>{0} takes no value</source>
        <translation>{0} nimmt keinen Wert an</translation>
    </message>
    <message>
        <source>{0} takes one of {1}, not &quot;{2}&quot;</source>
        <translation>{0} nimmt einen der Werte {1}, nicht „{2}“</translation>
    </message>
    <message>
        <source>{0} takes the form in which its stage keeps its coordinates</source>
        <translation>{0} erhält die Form, in der die Stufe die Koordinaten einhält</translation>
    </message>
    <message>
        <source>{0} tells which values are not zero</source>
        <translation>{0} gibt an, welche Werte nicht null sind</translation>
    </message>
    <message>
        <source>{0} works on an index in FP16, whose rounding makes whole numbers up to {1} off</source>
        <translation>{0} rechnet mit einem Index in FP16, dessen Rundung ganze Zahlen um bis zu {1} verfälscht</translation>
    </message>
    <message>
        <source>{0} works on whole numbers, which stay exact as integers</source>
        <translation>{0} rechnet mit ganzen Zahlen, die als Ganzzahltyp exakt bleiben</translation>
    </message>
    <message>
        <source>{0} would replace a file that is not an earlier USB log; give the log another name</source>
        <translation>{0} würde eine Datei ersetzen, die kein früheres USB-Protokoll ist; geben Sie dem Protokoll einen anderen Namen</translation>
    </message>
    <message>
        <source>{0} would replace {1}, which this command reads; give the output another name</source>
        <translation>{0} würde {1} ersetzen, das dieser Befehl liest; geben Sie der Ausgabe einen anderen Namen</translation>
    </message>
    <message>
        <source>{0} writes straight into a concatenation, at an address that the hardware engine cannot use</source>
        <translation>{0} schreibt direkt in eine Verkettung, an eine Adresse, die die Hardware-Engine nicht nutzen kann</translation>
    </message>
    <message numerus="yes">
        <source>{0} {1} stages on the SHAVEs take a predicted {2} ms of {3} ms</source>
        <extracomment>{0} is the count. Singular: &quot;{0} {1} stage on the SHAVEs takes a predicted {2} ms of {3} ms&quot;</extracomment>
        <translation>
            <numerusform>{0} {1}-Stufe auf den SHAVEs braucht vorhergesagte {2} ms von {3} ms</numerusform>
            <numerusform>{0} {1}-Stufen auf den SHAVEs brauchen vorhergesagte {2} ms von {3} ms</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}..{1}</source>
        <translation>{0}..{1}</translation>
    </message>
    <message>
        <source>{0}; the largest constants: {1}</source>
        <translation>{0}; die größten Konstanten: {1}</translation>
    </message>
    <message>
        <source>{0}; the loss is {1} points</source>
        <translation>{0}; der Verlust beträgt {1} Punkte</translation>
    </message>
    <message numerus="yes">
        <source>{1} moves {2} KiB in {0} copies and permutes, which add a predicted {3} ms; the slowest is there because {4}</source>
        <extracomment>{0} is the count. Singular: &quot;{1} moves {2} KiB in {0} copy or permute, which adds a predicted {3} ms; it is there because {4}&quot;</extracomment>
        <translation>
            <numerusform>{1} bewegt {2} KiB in {0} Kopie oder Permutation, die vorhergesagte {3} ms kostet; der Grund dafür: {4}</numerusform>
            <numerusform>{1} bewegt {2} KiB in {0} Kopien und Permutationen, die vorhergesagte {3} ms kosten; der Grund für die langsamste: {4}</numerusform>
        </translation>
    </message>
    <message>
        <source>-o has no effect without --self-test</source>
        <translation>-o hat ohne --self-test keine Wirkung</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>Es wurde kein Blob geschrieben.</translation>
    </message>
    <message>
        <source>Trying {0}</source>
        <translation>{0} wird erprobt</translation>
    </message>
    <message>
        <source>it becomes infinite</source>
        <translation>der Wert wird unendlich</translation>
    </message>
    <message>
        <source>it becomes zero</source>
        <translation>der Wert wird null</translation>
    </message>
    <message>
        <source>it comes out right</source>
        <translation>das Ergebnis ist richtig</translation>
    </message>
    <message>
        <source>it counts as zeros</source>
        <translation>es zählt als Nullen</translation>
    </message>
    <message>
        <source>it gives {0}, which nothing foresaw</source>
        <translation>es ergibt sich {0}, was nicht vorgesehen war</translation>
    </message>
    <message>
        <source>it is added to the exact sum</source>
        <translation>er wird zur exakten Summe addiert</translation>
    </message>
    <message>
        <source>it is added to the rounded sum</source>
        <translation>er wird zur gerundeten Summe addiert</translation>
    </message>
    <message>
        <source>it is added to the truncated sum</source>
        <translation>er wird zur abgeschnittenen Summe addiert</translation>
    </message>
    <message>
        <source>it is held in FP16</source>
        <translation>sie wird in FP16 gehalten</translation>
    </message>
    <message>
        <source>it is kept</source>
        <translation>der Wert bleibt erhalten</translation>
    </message>
    <message>
        <source>it is left out</source>
        <translation>es wird weggelassen</translation>
    </message>
    <message>
        <source>it is rounded down to 11 bits</source>
        <translation>der Wert wird auf 11 Bit abgerundet</translation>
    </message>
    <message>
        <source>it is rounded to nearest</source>
        <translation>der Wert wird zum nächsten gerundet</translation>
    </message>
    <message>
        <source>it is rounded towards zero</source>
        <translation>der Wert wird in Richtung null gerundet</translation>
    </message>
    <message>
        <source>it is wider than FP16</source>
        <translation>sie ist breiter als FP16</translation>
    </message>
    <message>
        <source>it stops at 65504</source>
        <translation>der Wert bleibt bei 65504 stehen</translation>
    </message>
    <message>
        <source>it wraps around</source>
        <translation>der Wert springt ans andere Ende des Bereichs</translation>
    </message>
    <message>
        <source>the error of {0} is {1}</source>
        <translation>die Abweichung von {0} beträgt {1}</translation>
    </message>
    <message>
        <source>these types of stage are off: {0}</source>
        <translation>diese Stufentypen weichen ab: {0}</translation>
    </message>
    <message numerus="yes">
        <source>{0} values of {1} are not the model&apos;s</source>
        <extracomment>{0} is the count. Singular: &quot;{0} value of {1} is not the model&apos;s&quot;</extracomment>
        <translation>
            <numerusform>{0} Wert von {1} ist nicht der des Modells</numerusform>
            <numerusform>{0} Werte von {1} sind nicht die des Modells</numerusform>
        </translation>
    </message>
    <message>
        <source>--labels has no effect here: the names go into an archive, or beside a .blob --for oak</source>
        <translation>--labels hat hier keine Wirkung: Die Namen kommen in ein Archiv oder mit --for oak neben eine .blob</translation>
    </message>
    <message>
        <source>--labels has no effect, since no head is known whose classes it could name</source>
        <translation>--labels hat keine Wirkung, da kein Kopf bekannt ist, dessen Klassen es benennen könnte</translation>
    </message>
    <message>
        <source>A YOLO is trained on RGB from 0 to 1, so the blob swaps the camera&apos;s colours and divides them by 255.</source>
        <translation>Ein YOLO wird mit RGB von 0 bis 1 trainiert, daher tauscht der Blob die Farben der Kamera und teilt sie durch 255.</translation>
    </message>
    <message>
        <source>A YOLO is trained on values from 0 to 1, so the blob divides the camera&apos;s by 255.</source>
        <translation>Ein YOLO wird mit Werten von 0 bis 1 trainiert, daher teilt der Blob die der Kamera durch 255.</translation>
    </message>
    <message>
        <source>Compile for</source>
        <translation>Kompilieren für</translation>
    </message>
    <message>
        <source>DepthAI v2&apos;s JSON was not written, since {0} holds something else.</source>
        <translation>Das JSON für DepthAI v2 wurde nicht geschrieben, da {0} etwas anderes enthält.</translation>
    </message>
    <message>
        <source>Give the blob another name.</source>
        <translation>Geben Sie dem Blob einen anderen Namen.</translation>
    </message>
    <message>
        <source>If this one was not, give --mean or --scale, and --reverse-channels if it takes RGB.</source>
        <translation>Wenn das hier nicht so war, geben Sie --mean oder --scale an, und --reverse-channels, falls es RGB nimmt.</translation>
    </message>
    <message>
        <source>Run python3 {0} beside the camera. Then give compare the same FILE and options, and --captured {1}.</source>
        <translation>Führen Sie python3 {0} auf dem Rechner mit der Kamera aus. Geben Sie compare dann dieselbe FILE und dieselben Optionen sowie --captured {1}.</translation>
    </message>
    <message>
        <source>Set the camera&apos;s frames to RGB.</source>
        <translation>Stellen Sie die Bilder der Kamera auf RGB.</translation>
    </message>
    <message>
        <source>Stagescope does not know this type of layer</source>
        <translation>Stagescope kennt diesen Schichttyp nicht</translation>
    </message>
    <message>
        <source>Stagescope does not support its {0}, {1}</source>
        <translation>Stagescope unterstützt ihr {0} mit dem Wert {1} nicht</translation>
    </message>
    <message>
        <source>The archive has no head, so DepthAI gives the network&apos;s outputs as they are.</source>
        <translation>Das Archiv hat keinen Kopf, daher liefert DepthAI die Ausgaben des Netzes unverändert.</translation>
    </message>
    <message>
        <source>The blob takes RGB, which only its archive says.</source>
        <translation>Der Blob nimmt RGB an, was nur sein Archiv angibt.</translation>
    </message>
    <message>
        <source>The device. An OAK gets U8 pictures, one stream, 6 SHAVEs, and a YOLO&apos;s head as it decodes it.</source>
        <translation>Das Gerät. Eine OAK bekommt U8-Bilder, einen Stream, 6 SHAVEs und den Kopf eines YOLO so, wie sie ihn dekodiert.</translation>
    </message>
    <message>
        <source>This is a YOLO, whose boxes the camera decodes itself, so its outputs are now {0}.</source>
        <translation>Dies ist ein YOLO, dessen Boxen die Kamera selbst dekodiert, daher sind seine Ausgaben jetzt {0}.</translation>
    </message>
    <message>
        <source>To keep the network&apos;s own outputs, name them with --output.</source>
        <translation>Um die eigenen Ausgaben des Netzes zu behalten, nennen Sie sie mit --output.</translation>
    </message>
    <message>
        <source>Two inferences fit with {0} SHAVEs at 1080p, and with {1} at 4K.</source>
        <translation>Zwei Inferenzen passen bei 1080p mit {0} SHAVEs und bei 4K mit {1}.</translation>
    </message>
    <message>
        <source>What a camera gave for the blobs that capture wrote.</source>
        <translation>Was eine Kamera für die von capture geschriebenen Blobs geliefert hat.</translation>
    </message>
    <message>
        <source>With --for oak, the blob takes a camera&apos;s bytes, and a YOLO gets its head.</source>
        <translation>Mit --for oak nimmt der Blob die Bytes einer Kamera an, und ein YOLO bekommt seinen Kopf.</translation>
    </message>
    <message>
        <source>With {0} and {1}, the blob {2} beside a camera at 1080p, which leaves about {3} of each. At 4K, which leaves about {4}, it {5}.</source>
        <translation>Der Blob ({0}, {1}) {2}, wenn daneben eine Kamera mit 1080p läuft, die je etwa {3} übrig lässt. Bei 4K bleiben etwa {4}, und er {5}.</translation>
    </message>
    <message>
        <source>Writing the tapped blobs</source>
        <translation>Blobs mit Abgriffen werden geschrieben</translation>
    </message>
    <message>
        <source>Wrote {0}, for DepthAI v2.</source>
        <translation>{0} wurde geschrieben, für DepthAI v2.</translation>
    </message>
    <message>
        <source>Wrote {0}: {1} with {2}.</source>
        <translation>{0} wurde geschrieben: {1} mit {2}.</translation>
    </message>
    <message>
        <source>Wrote {0}: {1}, for 1 to 16 SHAVEs.</source>
        <translation>{0} wurde geschrieben: {1}, für 1 bis 16 SHAVEs.</translation>
    </message>
    <message>
        <source>a capture stands in for a device, so the two cannot be compared at once</source>
        <translation>eine Aufnahme vertritt ein Gerät, daher lassen sich nicht beide zugleich vergleichen</translation>
    </message>
    <message>
        <source>a computed grid can only sample an image of up to 65504 pixels a side</source>
        <translation>ein berechnetes Gitter kann nur ein Bild mit bis zu 65504 Pixeln je Seite abtasten</translation>
    </message>
    <message>
        <source>a grid of shape {0} does not fit an image of shape {1}</source>
        <translation>ein Gitter der Form {0} passt nicht zu einem Bild der Form {1}</translation>
    </message>
    <message>
        <source>a head in its config.json lacks its parser or its metadata</source>
        <translation>einem Kopf in seiner config.json fehlen der Parser oder die Metadaten</translation>
    </message>
    <message>
        <source>a superblob has a blob for each number of SHAVEs, with as many slices and one stream, so leave out --shaves, --cmx-slices and --streams</source>
        <translation>ein Superblob hat für jede Anzahl von SHAVEs einen Blob, mit ebenso vielen Slices und einem Stream; lassen Sie daher --shaves, --cmx-slices und --streams weg</translation>
    </message>
    <message>
        <source>a superblob has blobs for 1 to 16 SHAVEs, not for {0}</source>
        <translation>ein Superblob hat Blobs für 1 bis 16 SHAVEs, nicht für {0}</translation>
    </message>
    <message>
        <source>bzip2 failed with status {0}</source>
        <translation>bzip2 ist mit Status {0} fehlgeschlagen</translation>
    </message>
    <message>
        <source>capture needs a folder to write: -o FOLDER</source>
        <translation>capture braucht einen Ordner zum Schreiben: -o FOLDER</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>fits with one inference at a time</source>
        <translation>passt mit jeweils einer Inferenz</translation>
    </message>
    <message>
        <source>fits with the usual two inferences at once</source>
        <translation>passt mit den üblichen zwei gleichzeitigen Inferenzen</translation>
    </message>
    <message numerus="yes">
        <source>for {0} SHAVEs: {1}</source>
        <extracomment>{0} is the count. Singular: &quot;for {0} SHAVE: {1}&quot;</extracomment>
        <translation>
            <numerusform>für {0} SHAVE: {1}</numerusform>
            <numerusform>für {0} SHAVEs: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not start as a superblob does</source>
        <translation>die Datei beginnt nicht wie ein Superblob</translation>
    </message>
    <message>
        <source>it has more members than the limit of {0}</source>
        <translation>es hat mehr Einträge als die Grenze von {0}</translation>
    </message>
    <message>
        <source>it has no config.json at its root, so it is not an NN Archive</source>
        <translation>es hat keine config.json auf oberster Ebene und ist daher kein NN Archive</translation>
    </message>
    <message>
        <source>it takes tensors, but is given a sequence</source>
        <translation>sie nimmt Tensoren, bekommt aber eine Sequenz</translation>
    </message>
    <message>
        <source>its config.json cannot be read: {0}</source>
        <translation>seine config.json lässt sich nicht lesen: {0}</translation>
    </message>
    <message>
        <source>its config.json has version {0}, and only version 1 is known</source>
        <translation>seine config.json hat die Version {0}, bekannt ist nur Version 1</translation>
    </message>
    <message>
        <source>its config.json is nested deeper than the limit of {0}</source>
        <translation>seine config.json ist tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>its config.json is past the limit of 4 MiB</source>
        <translation>seine config.json liegt über der Grenze von 4 MiB</translation>
    </message>
    <message>
        <source>its config.json names the model {0}, but it holds no such file</source>
        <translation>seine config.json nennt das Modell {0}, aber es enthält keine solche Datei</translation>
    </message>
    <message>
        <source>its input {0} is not a sequence whose items are known</source>
        <translation>ihre Eingabe {0} ist keine Sequenz, deren Elemente bekannt sind</translation>
    </message>
    <message>
        <source>its last axis should have a real and at most an imaginary part</source>
        <translation>ihre letzte Achse sollte einen Realteil und höchstens einen Imaginärteil haben</translation>
    </message>
    <message>
        <source>its model {0} is not a blob, a superblob or an ONNX file; an archive for a Myriad X is called one for RVC2</source>
        <translation>sein Modell {0} ist kein Blob, kein Superblob und keine ONNX-Datei; ein Archiv für einen Myriad X heißt Archiv für RVC2</translation>
    </message>
    <message>
        <source>its parts have {0} of the {1} values along its axis</source>
        <translation>ihre Teile haben {0} der {1} Werte entlang ihrer Achse</translation>
    </message>
    <message>
        <source>its patch is damaged</source>
        <translation>sein Patch ist beschädigt</translation>
    </message>
    <message>
        <source>its patch would give a blob past the limit of 1 GiB</source>
        <translation>sein Patch ergäbe einen Blob über der Grenze von 1 GiB</translation>
    </message>
    <message>
        <source>output {0} is a sequence, and a blob has only tensors</source>
        <translation>Ausgabe {0} ist eine Sequenz, und ein Blob hat nur Tensoren</translation>
    </message>
    <message>
        <source>position {0} is outside a sequence of length {1}</source>
        <translation>Position {0} liegt außerhalb einer Sequenz der Länge {1}</translation>
    </message>
    <message>
        <source>the archive&apos;s head is not a detector&apos;s as DepthAI describes it: {0}</source>
        <translation>der Kopf des Archivs ist nicht der eines Detektors, wie DepthAI ihn beschreibt: {0}</translation>
    </message>
    <message>
        <source>the camera gave back other inputs than it was sent, so its taps cannot be trusted</source>
        <translation>die Kamera hat andere Eingaben zurückgegeben, als ihr gesendet wurden, daher sind ihre Abgriffe nicht verlässlich</translation>
    </message>
    <message>
        <source>the device&apos;s poolings give no indices, so {0} compares the values of each window in turn</source>
        <translation>die Poolings des Geräts liefern keine Indizes, daher vergleicht {0} die Werte jedes Fensters der Reihe nach</translation>
    </message>
    <message>
        <source>the labels in {0} do not fit the network: their number is {1}, and that of its classes {2}</source>
        <translation>die Labels in {0} passen nicht zum Netz: Ihre Anzahl ist {1}, die seiner Klassen {2}</translation>
    </message>
    <message>
        <source>the names and dims of {0} outputs are past a camera&apos;s limit of 50 KiB for one message; cut the network with --output</source>
        <translation>die Namen und Dimensionen von {0} Ausgaben liegen über der Grenze einer Kamera von 50 KiB je Nachricht; schneiden Sie das Netz mit --output ab</translation>
    </message>
    <message>
        <source>the stick makes the bytes of {0} from integers</source>
        <translation>der Stick erzeugt die Bytes von {0} aus Ganzzahlen</translation>
    </message>
    <message>
        <source>the stick&apos;s integers do not hold its results</source>
        <translation>die Ganzzahlen des Sticks fassen ihre Ergebnisse nicht</translation>
    </message>
    <message>
        <source>the stick&apos;s scatters only replace, and finding which of these {0} updates meet would take too much memory</source>
        <translation>die Scatter des Sticks ersetzen nur, und herauszufinden, welche dieser {0} Aktualisierungen zusammentreffen, bräuchte zu viel Speicher</translation>
    </message>
    <message>
        <source>the superblob is longer than its header says</source>
        <translation>der Superblob ist länger, als sein Header angibt</translation>
    </message>
    <message>
        <source>the superblob is shorter than its header says, so it is cut short</source>
        <translation>der Superblob ist kürzer, als sein Header angibt, also abgeschnitten</translation>
    </message>
    <message>
        <source>the tar file is damaged, or is none: {0}</source>
        <translation>die tar-Datei ist beschädigt oder gar keine: {0}</translation>
    </message>
    <message numerus="yes">
        <source>there is no blob for {0} SHAVEs, so the one for {1} stands in: {2}</source>
        <extracomment>{0} is the count. Singular: &quot;there is no blob for {0} SHAVE, so the one for {1} stands in: {2}&quot;</extracomment>
        <translation>
            <numerusform>es gibt keinen Blob für {0} SHAVE, daher springt der für {1} ein: {2}</numerusform>
            <numerusform>es gibt keinen Blob für {0} SHAVEs, daher springt der für {1} ein: {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>unpacked, it is past the limit of 1 GiB</source>
        <translation>entpackt liegt es über der Grenze von 1 GiB</translation>
    </message>
    <message numerus="yes">
        <source>{0} blobs</source>
        <extracomment>{0} is the count. Singular: &quot;{0} blob&quot;</extracomment>
        <translation>
            <numerusform>{0} Blob</numerusform>
            <numerusform>{0} Blobs</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} has no results yet; run its capture.py beside the camera</source>
        <translation>{0} hat noch keine Ergebnisse; führen Sie dessen capture.py auf dem Rechner mit der Kamera aus</translation>
    </message>
    <message>
        <source>{0} holds something other than a capture; name a new folder</source>
        <translation>{0} enthält etwas anderes als eine Aufnahme; nennen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>{0} is compiled already for one number of SHAVEs, so it cannot give a superblob</source>
        <translation>{0} ist schon für eine bestimmte Anzahl von SHAVEs kompiliert und kann daher keinen Superblob ergeben</translation>
    </message>
    <message>
        <source>{0} is damaged: its size in bytes is {1}, not {2}; delete it, and run capture.py again</source>
        <translation>{0} ist beschädigt: Die Größe in Bytes ist {1}, nicht {2}; löschen Sie die Datei, und führen Sie capture.py erneut aus</translation>
    </message>
    <message>
        <source>{0} is missing; capture.py goes on where it stopped</source>
        <translation>{0} fehlt; capture.py macht dort weiter, wo es aufgehört hat</translation>
    </message>
    <message>
        <source>{0} is not a folder that capture has written</source>
        <translation>{0} ist kein Ordner, den capture geschrieben hat</translation>
    </message>
    <message numerus="yes">
        <source>{0} taps</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tap&quot;</extracomment>
        <translation>
            <numerusform>{0} Abgriff</numerusform>
            <numerusform>{0} Abgriffen</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} was captured from another blob or other inputs; give compare the FILE and the options that capture had</source>
        <translation>{0} wurde mit einem anderen Blob oder anderen Eingaben aufgenommen; geben Sie compare die FILE und die Optionen, die capture hatte</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it along an axis whose size depends on the data</source>
        <translation>Stagescope kann sie nicht entlang einer Achse kompilieren, deren Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Stagescope cannot compile it where a size depends on the data</source>
        <translation>Stagescope kann sie nicht kompilieren, wenn eine Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Stagescope cannot compile its batch axes where a size depends on the data</source>
        <translation>Stagescope kann ihre Batch-Achsen nicht kompilieren, wenn eine Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Stagescope cannot rank integers along an axis whose size depends on the data</source>
        <translation>Stagescope kann Ganzzahlen nicht entlang einer Achse sortieren, deren Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Stagescope cannot reshape several axes whose sizes depend on the data</source>
        <translation>Stagescope kann nicht mehrere Achsen umformen, deren Größen von den Daten abhängen</translation>
    </message>
    <message>
        <source>Stagescope cannot slice backwards where a size depends on the data</source>
        <translation>Stagescope kann nicht rückwärts ausschneiden, wenn eine Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Stagescope does not support soft suppression, which the stick lacks</source>
        <translation>Stagescope unterstützt keine weiche Unterdrückung (Soft-NMS), die dem Stick fehlt</translation>
    </message>
    <message>
        <source>a size at {0} depends on the data, so it works on the largest</source>
        <translation>eine Größe bei {0} hängt von den Daten ab, daher wird mit der größten gerechnet</translation>
    </message>
    <message>
        <source>a size that depends on the data does not fit 32 bits</source>
        <translation>eine Größe, die von den Daten abhängt, passt nicht in 32 Bit</translation>
    </message>
    <message>
        <source>a size that it asks for may be negative</source>
        <translation>eine Größe, die sie verlangt, kann negativ sein</translation>
    </message>
    <message>
        <source>axes of the sizes {0} and {1} do not broadcast</source>
        <translation>Achsen der Größen {0} und {1} lassen sich nicht per Broadcast angleichen</translation>
    </message>
    <message>
        <source>boxes of shape {0} do not fit scores of shape {1}</source>
        <translation>Boxen der Form {0} passen nicht zu Scores der Form {1}</translation>
    </message>
    <message>
        <source>it divides a size that may be negative, or by a number that is not positive</source>
        <translation>sie teilt eine Größe, die negativ sein kann, oder teilt durch eine Zahl, die nicht positiv ist</translation>
    </message>
    <message>
        <source>it keeps no box, and the stick cannot give a tensor that has no elements</source>
        <translation>sie behält keine Box, und der Stick kann keinen Tensor ohne Elemente liefern</translation>
    </message>
    <message>
        <source>its inputs differ in the size of axis {0}</source>
        <translation>ihre Eingaben unterscheiden sich in der Größe der Achse {0}</translation>
    </message>
    <message>
        <source>its shape depends on the values of input {0}, which have no upper bound</source>
        <translation>ihre Form hängt von den Werten der Eingabe {0} ab, die keine Obergrenze haben</translation>
    </message>
    <message>
        <source>more than {0} layers follow sizes that depend on the data</source>
        <translation>mehr als {0} Schichten folgen auf Größen, die von den Daten abhängen</translation>
    </message>
    <message>
        <source>only the data decides how many axes its result has</source>
        <translation>erst die Daten entscheiden, wie viele Achsen ihr Ergebnis hat</translation>
    </message>
    <message>
        <source>only the data decides whether a bound counts from the end</source>
        <translation>erst die Daten entscheiden, ob eine Grenze vom Ende zählt</translation>
    </message>
    <message>
        <source>the formula for a size that depends on the data is too long</source>
        <translation>die Formel für eine Größe, die von den Daten abhängt, ist zu lang</translation>
    </message>
    <message>
        <source>where a size depends on the data, Stagescope pads only with a constant, and by a fixed amount at the start</source>
        <translation>wenn eine Größe von den Daten abhängt, füllt Stagescope nur mit einer Konstante auf, und am Anfang nur um einen festen Betrag</translation>
    </message>
    <message>
        <source>{0} is given the shape {1}, for which it has no room</source>
        <translation>{0} bekommt die Form {1}, für die der Platz nicht reicht</translation>
    </message>
    <message>
        <source>{0} cannot become an input, because it follows a size that depends on the data</source>
        <translation>{0} kann keine Eingabe werden, weil es auf eine Größe folgt, die von den Daten abhängt</translation>
    </message>
    <message>
        <source>--choose has no effect on {0}, to which {1} does not apply; profile --all lists the choices</source>
        <translation>--choose hat keine Wirkung auf {0}, da {1} dort nicht anwendbar ist; profile --all listet die Festlegungen auf</translation>
    </message>
    <message>
        <source>--choose has no effect without --optimize</source>
        <translation>--choose hat ohne --optimize keine Wirkung</translation>
    </message>
    <message>
        <source>--choose names {0}, but there is no such layer; the nearest is {1}</source>
        <translation>--choose nennt {0}, aber eine solche Schicht gibt es nicht; am ähnlichsten ist {1}</translation>
    </message>
    <message>
        <source>--optimize has no effect with --as-intel, which gives the bytes of Intel&apos;s compiler</source>
        <translation>--optimize hat keine Wirkung mit --as-intel, das die Bytes von Intels Compiler liefert</translation>
    </message>
    <message>
        <source>1 if the convolution before a sum computes that too, and otherwise 0.</source>
        <translation>1, wenn die Faltung vor einer Summe auch diese berechnet, sonst 0.</translation>
    </message>
    <message>
        <source>Applies activations and sums to each of the engine&apos;s tiles, so that they run while it makes the next.</source>
        <translation>Wendet Aktivierungen und Summen auf jede Kachel der Engine an, sodass sie laufen, während diese die nächste berechnet.</translation>
    </message>
    <message>
        <source>Checks that the optimised stages have only those forms of descriptors, strides and injection that Intel&apos;s compiler emits too.</source>
        <translation>Prüft, dass die optimierten Stufen nur solche Formen von Deskriptoren, Strides und Injektion haben, die auch Intels Compiler erzeugt.</translation>
    </message>
    <message>
        <source>Chooses by predicted time the order of the stages, the tensors that stay in CMX, and the stages that run beside the hardware engine.</source>
        <translation>Wählt nach der vorhergesagten Zeit die Reihenfolge der Stufen, die Tensoren, die im CMX bleiben, und die Stufen, die neben der Hardware-Engine laufen.</translation>
    </message>
    <message>
        <source>Copies bands of rows side by side for convolutions with so few channels that most lanes would be idle.</source>
        <translation>Kopiert Zeilenstreifen nebeneinander, wenn eine Faltung so wenige Kanäle hat, dass die meisten Lanes untätig wären.</translation>
    </message>
    <message>
        <source>Depart from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>Zugunsten der Geschwindigkeit von Intels Vorgehen abweichen. Solche Blobs liefen noch auf keinem echten Gerät.</translation>
    </message>
    <message>
        <source>Does equal poolings, reshapes and transpositions of one tensor once.</source>
        <translation>Führt gleiche Poolings, Umformungen und Transpositionen eines Tensors nur einmal aus.</translation>
    </message>
    <message>
        <source>Drop the imitation of int8</source>
        <translation>Die Nachahmung von int8 weglassen</translation>
    </message>
    <message>
        <source>Each gets its own.</source>
        <translation>Jede bekommt ihre eigene.</translation>
    </message>
    <message>
        <source>Fills the gaps in dilated kernels with zeros, so that the hardware engine can run them.</source>
        <translation>Füllt die Lücken in dilatierten Kerneln mit Nullen, damit die Hardware-Engine sie ausführen kann.</translation>
    </message>
    <message>
        <source>Gives each convolution the mode and the tiles with the lowest predicted time.</source>
        <translation>Gibt jeder Faltung den Modus und die Kacheln mit der kürzesten vorhergesagten Zeit.</translation>
    </message>
    <message>
        <source>Gives each pooling the tiles with the lowest predicted time.</source>
        <translation>Gibt jedem Pooling die Kacheln mit der kürzesten vorhergesagten Zeit.</translation>
    </message>
    <message>
        <source>Gives the output channels that would leave a last descriptor half empty a mode of their own.</source>
        <translation>Gibt den Ausgangskanälen, die einen letzten Deskriptor halb leer ließen, einen eigenen Modus.</translation>
    </message>
    <message>
        <source>Groups the channels of each depthwise convolution so that they fill the engine&apos;s lanes.</source>
        <translation>Gruppiert die Kanäle jeder kanalweisen Faltung so, dass sie die Lanes der Engine füllen.</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler cannot follow a size that depends on the data through it</source>
        <translation>Intels Compiler kann eine datenabhängige Größe nicht durch sie hindurch verfolgen</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler takes a Loop only if it has no state and no condition, and one turn for each item of a tensor whose first size depends on the data</source>
        <translation>Intels Compiler nimmt einen Loop nur an, wenn er weder Zustand noch Bedingung hat und einen Durchlauf je Eintrag eines Tensors macht, dessen erste Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>Joins the small groups of a convolution, such as those of a depth multiplier.</source>
        <translation>Fasst die kleinen Gruppen einer Faltung zusammen, etwa die eines Tiefenmultiplikators.</translation>
    </message>
    <message>
        <source>Leave out the rounding with which a network imitates int8.</source>
        <translation>Die Rundung weglassen, mit der ein Netz int8 nachahmt.</translation>
    </message>
    <message>
        <source>Leaves out the rounding that imitates integers, and keeps the limits.</source>
        <translation>Lässt die Rundung weg, die ganze Zahlen nachahmt, und behält die Grenzen.</translation>
    </message>
    <message>
        <source>Lets a GEMM do the transposition of its second matrix, or of its result.</source>
        <translation>Lässt ein GEMM die Transposition seiner zweiten Matrix oder seines Ergebnisses übernehmen.</translation>
    </message>
    <message>
        <source>Lets a convolution add another one, or a residual shortcut, to its result.</source>
        <translation>Lässt eine Faltung eine andere oder eine Residualverbindung zu ihrem Ergebnis addieren.</translation>
    </message>
    <message>
        <source>Lets a convolution compute the negated channels of a concatenated ReLU too.</source>
        <translation>Lässt eine Faltung auch die negierten Kanäle einer verketteten ReLU berechnen.</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s first tile run while the last tile of the layer before goes to DDR.</source>
        <translation>Lässt die erste Kachel einer Schicht laufen, während die letzte Kachel der Schicht davor ins DDR geht.</translation>
    </message>
    <message>
        <source>Lets a layer&apos;s tiles read those of the layer before, which then need not be joined.</source>
        <translation>Lässt die Kacheln einer Schicht die der Schicht davor lesen, die dann nicht zusammengefügt werden müssen.</translation>
    </message>
    <message>
        <source>Lets convolutions with few channels see bands of rows as more channels, where they lie.</source>
        <translation>Lässt Faltungen mit wenigen Kanälen Zeilenstreifen an Ort und Stelle als weitere Kanäle auffassen.</translation>
    </message>
    <message>
        <source>Lets layers write into a buffer with a border of zeros, instead of a Pad stage.</source>
        <translation>Lässt Schichten in einen Puffer mit einem Rand aus Nullen schreiben, statt eine Pad-Stufe zu verwenden.</translation>
    </message>
    <message>
        <source>Lets the hardware engine do most of a large global average that steers a gate.</source>
        <translation>Lässt die Hardware-Engine den Großteil eines großen globalen Mittelwerts berechnen, der ein Gate steuert.</translation>
    </message>
    <message>
        <source>Makes a layer norm an MVN and a Normalize, in place of seven stages.</source>
        <translation>Macht aus einer Schichtnormalisierung ein MVN und ein Normalize anstelle von sieben Stufen.</translation>
    </message>
    <message>
        <source>Makes one convolution of narrow ones that read the same tensor.</source>
        <translation>Macht aus schmalen Faltungen, die denselben Tensor lesen, eine einzige.</translation>
    </message>
    <message>
        <source>Makes one convolution of two that have no activation between them.</source>
        <translation>Macht aus zwei Faltungen, zwischen denen keine Aktivierung liegt, eine einzige.</translation>
    </message>
    <message>
        <source>Makes one stage of a PReLU or leaky ReLU that is spelt out.</source>
        <translation>Macht aus einer ausgeschriebenen PReLU oder Leaky ReLU eine einzige Stufe.</translation>
    </message>
    <message>
        <source>Merges a ReLU or Clamp into the stage before it, whatever strides its result will have.</source>
        <translation>Verschmilzt eine ReLU oder ein Clamp mit der Stufe davor, gleich welche Strides das Ergebnis haben wird.</translation>
    </message>
    <message>
        <source>Merges a convolution&apos;s ReLU or Clamp into the last of its partial sums.</source>
        <translation>Verschmilzt die ReLU oder das Clamp einer Faltung mit der letzten ihrer Teilsummen.</translation>
    </message>
    <message>
        <source>Merges runs of reshapes and transpositions, across element-wise stages too, and drops those that cancel out.</source>
        <translation>Fasst Folgen von Umformungen und Transpositionen zusammen, auch über elementweise Stufen hinweg, und entfernt solche, die sich aufheben.</translation>
    </message>
    <message>
        <source>Moves an average before the 1x1 convolution that it follows.</source>
        <translation>Zieht einen Mittelwert vor die 1x1-Faltung, auf die er folgt.</translation>
    </message>
    <message>
        <source>Moves constant factors and terms into the weights before or after them, or into each other.</source>
        <translation>Zieht konstante Faktoren und Terme in die Gewichte davor oder danach oder fasst sie zusammen.</translation>
    </message>
    <message>
        <source>NonZero takes any type, and does not need {0}</source>
        <translation>NonZero nimmt jeden Typ und braucht {0} nicht</translation>
    </message>
    <message>
        <source>Optimise for speed</source>
        <translation>Auf Geschwindigkeit optimieren</translation>
    </message>
    <message>
        <source>Puts a concatenation inside a longer one that begins with the same tensors.</source>
        <translation>Legt eine Verkettung in eine längere, die mit denselben Tensoren beginnt.</translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation>{0} wird gelesen</translation>
    </message>
    <message>
        <source>Runs chains of layers band by band, so that the tensors between them stay in CMX.</source>
        <translation>Führt Ketten von Schichten Streifen für Streifen aus, damit die Tensoren dazwischen im CMX bleiben.</translation>
    </message>
    <message>
        <source>Stagescope deforms convolutions only over two axes</source>
        <translation>Stagescope unterstützt deformierbare Faltungen nur über zwei Achsen</translation>
    </message>
    <message>
        <source>Stagescope finds only unique single values, among at most {0}</source>
        <translation>Stagescope findet nur eindeutige Einzelwerte, und das unter höchstens {0}</translation>
    </message>
    <message>
        <source>Stagescope takes determinants only up to {0} x {0}</source>
        <translation>Stagescope berechnet Determinanten nur bis {0} x {0}</translation>
    </message>
    <message>
        <source>Takes the rows of a dilated convolution apart, so that the engine skips the zero rows of its kernel.</source>
        <translation>Trennt die Zeilen einer dilatierten Faltung auf, sodass die Engine die Nullzeilen ihres Kernels überspringt.</translation>
    </message>
    <message>
        <source>The bands of rows of the chain that starts at this layer; 1 keeps the layer whole, and 0 joins it to the chain of the layer before.</source>
        <translation>Die Zahl der Zeilenstreifen der Kette, die bei dieser Schicht beginnt; 1 lässt die Schicht ganz, und 0 hängt sie an die Kette der Schicht davor an.</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution sees as channels; 1 leaves it as it is.</source>
        <translation>Die Zahl der Zeilenstreifen, die eine Faltung als Kanäle auffasst; 1 lässt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>The bands of rows that a convolution with a taller kernel takes as channels; 1 leaves it as it is.</source>
        <translation>Die Zahl der Zeilenstreifen, die eine Faltung mit höherem Kernel als Kanäle nimmt; 1 lässt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>The channels of a depthwise convolution that the engine takes at once.</source>
        <translation>Die Zahl der Kanäle einer kanalweisen Faltung, die die Engine auf einmal nimmt.</translation>
    </message>
    <message>
        <source>The engine&apos;s mode, from 0 to 4: it takes 2^N input channels at a time.</source>
        <translation>Der Modus der Engine, von 0 bis 4: Sie nimmt jeweils 2^N Eingangskanäle.</translation>
    </message>
    <message>
        <source>The layers work on their largest sizes, and mask what was not found.</source>
        <translation>Die Schichten rechnen mit ihren Höchstgrößen und maskieren, was nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>The mode of the last tile over the input channels. If it is lower than the others&apos;, those are full.</source>
        <translation>Der Modus der letzten Kachel über die Eingangskanäle. Ist er niedriger als der der anderen, sind diese voll.</translation>
    </message>
    <message>
        <source>The most parts in which an activation or a sum runs beside the engine; 1 keeps it whole, and with more it takes all the tiles that there are.</source>
        <translation>Die Höchstzahl der Teile, in denen eine Aktivierung oder Summe neben der Engine läuft; 1 lässt sie ganz, und bei mehr nimmt sie alle vorhandenen Kacheln.</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the height.</source>
        <translation>Die Zahl der Kacheln eines Poolings über die Höhe.</translation>
    </message>
    <message>
        <source>The number of a pooling&apos;s tiles over the width.</source>
        <translation>Die Zahl der Kacheln eines Poolings über die Breite.</translation>
    </message>
    <message>
        <source>The number of groups in which a grouped convolution runs.</source>
        <translation>Die Zahl der Gruppen, in denen eine gruppierte Faltung läuft.</translation>
    </message>
    <message>
        <source>The number of tiles over the height.</source>
        <translation>Die Zahl der Kacheln über die Höhe.</translation>
    </message>
    <message>
        <source>The number of tiles over the input channels.</source>
        <translation>Die Zahl der Kacheln über die Eingangskanäle.</translation>
    </message>
    <message>
        <source>The number of tiles over the output channels.</source>
        <translation>Die Zahl der Kacheln über die Ausgangskanäle.</translation>
    </message>
    <message>
        <source>The number of tiles over the width.</source>
        <translation>Die Zahl der Kacheln über die Breite.</translation>
    </message>
    <message>
        <source>The output channels that are made apart, in a mode of their own; 0 for none.</source>
        <translation>Die Zahl der Ausgangskanäle, die getrennt in einem eigenen Modus berechnet werden; 0 für keine.</translation>
    </message>
    <message>
        <source>They are computed from what the sum has above 1.</source>
        <translation>Sie werden aus dem Teil der Summe berechnet, der über 1 liegt.</translation>
    </message>
    <message>
        <source>Turns a fully connected stage with several rows into one 1x1 convolution.</source>
        <translation>Macht aus einer vollverbundenen Stufe mit mehreren Zeilen eine einzige 1x1-Faltung.</translation>
    </message>
    <message>
        <source>What --optimize takes for one layer, instead of searching; repeatable.</source>
        <translation>Was --optimize für eine Schicht nimmt, statt zu suchen; wiederholbar.</translation>
    </message>
    <message>
        <source>Whether a dilated convolution runs on the hardware engine: 0 or 1.</source>
        <translation>Ob eine dilatierte Faltung auf der Hardware-Engine läuft: 0 oder 1.</translation>
    </message>
    <message>
        <source>Whether each tile&apos;s input is first copied, to be read from CMX: 0 or 1.</source>
        <translation>Ob die Eingabe jeder Kachel zuerst kopiert wird, um aus dem CMX gelesen zu werden: 0 oder 1.</translation>
    </message>
    <message>
        <source>Widens tensors to the engine&apos;s blocks of channels where that needs no copy.</source>
        <translation>Verbreitert Tensoren auf die Kanalblöcke der Engine, wo das keine Kopie braucht.</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>Blob wird geschrieben</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is not of the form LAYER:KNOB=N</source>
        <translation>„{0}“ hat nicht die Form LAYER:KNOB=N</translation>
    </message>
    <message>
        <source>a blob cannot leave a loop, so {0} is written out for every turn that it may take</source>
        <translation>ein Blob kann eine Schleife nicht verlassen, daher wird {0} für jeden möglichen Durchlauf ausgeschrieben</translation>
    </message>
    <message>
        <source>a convolution from {0} to {1} channels of {2}x{3} pixels has no such tiles that fit the engine</source>
        <translation>eine Faltung von {0} auf {1} Kanäle mit {2}x{3} Pixeln hat keine solchen Kacheln, die in die Engine passen</translation>
    </message>
    <message>
        <source>a descriptor has more output channels than its mode makes</source>
        <translation>ein Deskriptor hat mehr Ausgangskanäle, als sein Modus erzeugt</translation>
    </message>
    <message>
        <source>a group has from 1 to {0} channels</source>
        <translation>eine Gruppe hat 1 bis {0} Kanäle</translation>
    </message>
    <message>
        <source>a pooling to {0}x{1} pixels has no such tiles that fit the engine</source>
        <translation>ein Pooling auf {0}x{1} Pixel hat keine solchen Kacheln, die in die Engine passen</translation>
    </message>
    <message>
        <source>a predicted {0} FPS, against {1} without --optimize; no such blob has met a real device, so try it with compare --on usb</source>
        <translation>laut Vorhersage {0} FPS gegenüber {1} ohne --optimize; kein solcher Blob lief bisher auf einem echten Gerät, probieren Sie ihn daher mit compare --on usb aus</translation>
    </message>
    <message>
        <source>a size of its state depends on the data, and it may take more than {0} turns</source>
        <translation>eine Größe ihres Zustands hängt von den Daten ab, und sie kann mehr als {0} Durchläufe machen</translation>
    </message>
    <message>
        <source>a size of {0} depends on the data, so it gets room for the largest, and its true shape is computed beside it</source>
        <translation>eine Größe von {0} hängt von den Daten ab, daher wird Platz für die größte reserviert und die tatsächliche Form daneben berechnet</translation>
    </message>
    <message>
        <source>a size that depends on the data cannot be followed through {0}</source>
        <translation>eine datenabhängige Größe lässt sich nicht durch {0} hindurch verfolgen</translation>
    </message>
    <message>
        <source>data {0} cannot be removed while it holds the shape of other data</source>
        <translation>die Daten {0} können nicht entfernt werden, solange sie die Form anderer Daten enthalten</translation>
    </message>
    <message>
        <source>each part of {0} lies in one of its tiles, and is read from there</source>
        <translation>jeder Teil von {0} liegt in einer der Kacheln und wird von dort gelesen</translation>
    </message>
    <message>
        <source>in groups of {0} its channels take a predicted {1} µs, and in Intel&apos;s groups and tiles {2} µs</source>
        <translation>in Gruppen zu {0} brauchen ihre Kanäle laut Vorhersage {1} µs, in Intels Gruppen und Kacheln {2} µs</translation>
    </message>
    <message>
        <source>in {0}x{1} tiles it takes a predicted {2} µs instead of {3} µs</source>
        <translation>in {0}x{1} Kacheln braucht sie laut Vorhersage {2} µs statt {3} µs</translation>
    </message>
    <message>
        <source>it cannot run in bands of rows</source>
        <translation>sie kann nicht in Zeilenstreifen laufen</translation>
    </message>
    <message>
        <source>it cannot run on so many of the engine&apos;s tiles</source>
        <translation>sie kann nicht auf so vielen Kacheln der Engine laufen</translation>
    </message>
    <message>
        <source>it does not divide the layer&apos;s {0} groups</source>
        <translation>der Wert ist kein Teiler der {0} Gruppen der Schicht</translation>
    </message>
    <message>
        <source>it has no stack of so many bands that fits the hardware engine</source>
        <translation>sie hat keinen Stapel aus so vielen Streifen, der in die Hardware-Engine passt</translation>
    </message>
    <message>
        <source>it has the largest size that the blob&apos;s stages can give it</source>
        <translation>der Tensor hat die größte Größe, die ihm die Stufen des Blobs geben können</translation>
    </message>
    <message>
        <source>it must be 0 or 1</source>
        <translation>der Wert muss 0 oder 1 sein</translation>
    </message>
    <message>
        <source>it saves more time in CMX than any other tensor would in its place</source>
        <translation>der Tensor spart im CMX mehr Zeit als alles, was sonst seinen Platz haben könnte</translation>
    </message>
    <message>
        <source>it takes no turn, and so its result has no elements</source>
        <translation>sie macht keinen Durchlauf, daher hat ihr Ergebnis keine Elemente</translation>
    </message>
    <message>
        <source>its channels do not come in whole blocks</source>
        <translation>ihre Kanäle bilden keine ganzen Blöcke</translation>
    </message>
    <message>
        <source>its condition depends on the data, so both branches must fit the inputs&apos; shapes: {0}</source>
        <translation>ihre Bedingung hängt von den Daten ab, daher müssen beide Zweige zu den Formen der Eingaben passen: {0}</translation>
    </message>
    <message>
        <source>its dims lie in memory that a stage writes</source>
        <translation>die Dimensionen liegen in Speicher, den eine Stufe schreibt</translation>
    </message>
    <message>
        <source>its input is not a square matrix</source>
        <translation>ihre Eingabe ist keine quadratische Matrix</translation>
    </message>
    <message>
        <source>its kernel is larger than {0}, or its stride than {1}</source>
        <translation>ihr Kernel ist größer als {0} oder ihre Schrittweite größer als {1}</translation>
    </message>
    <message>
        <source>its kernel meets only one row in {0}, so those rows are convolved by themselves, without the zeros between them</source>
        <translation>ihr Kernel trifft nur eine von {0} Zeilen, daher werden diese Zeilen für sich gefaltet, ohne die Nullen dazwischen</translation>
    </message>
    <message>
        <source>its size depends on the data, so it can be simulated only from the pass initial on</source>
        <translation>ihre Größe hängt von den Daten ab, daher lässt sie sich erst ab dem Pass initial simulieren</translation>
    </message>
    <message>
        <source>its turns give parts of different sizes</source>
        <translation>ihre Durchläufe liefern Teile unterschiedlicher Größe</translation>
    </message>
    <message>
        <source>its {0} output channels have no such parts that fit the engine</source>
        <translation>ihre {0} Ausgangskanäle haben keine solchen Teile, die in die Engine passen</translation>
    </message>
    <message>
        <source>mode {0}, with {1}x{2} tiles of the plane, {3} of the input channels and {4} of the output channels</source>
        <translation>Modus {0} mit {1}x{2} Kacheln der Ebene, {3} der Eingangskanäle und {4} der Ausgangskanäle</translation>
    </message>
    <message>
        <source>no constant bounds the number of its turns</source>
        <translation>keine Konstante begrenzt die Zahl ihrer Durchläufe</translation>
    </message>
    <message>
        <source>no layer is left between {0} and {1}</source>
        <translation>zwischen {0} und {1} ist keine Schicht mehr übrig</translation>
    </message>
    <message>
        <source>no stage writes the shape of {0}</source>
        <translation>keine Stufe schreibt die Form von {0}</translation>
    </message>
    <message>
        <source>no tiles of it fit the hardware engine</source>
        <translation>keine Kachelung von ihr passt in die Hardware-Engine</translation>
    </message>
    <message>
        <source>none of Intel&apos;s blobs has the form &quot;{0}&quot;</source>
        <translation>keiner von Intels Blobs hat die Form „{0}“</translation>
    </message>
    <message>
        <source>nothing lies between {0} and {1}, so one convolution does both</source>
        <translation>zwischen {0} und {1} liegt nichts, daher erledigt eine Faltung beides</translation>
    </message>
    <message>
        <source>one 1x1 convolution takes all {1} rows of {0}, and loads the weights once</source>
        <translation>eine einzige 1x1-Faltung nimmt alle {1} Zeilen von {0} und lädt die Gewichte nur einmal</translation>
    </message>
    <message>
        <source>one stage applies the factors and terms of {0} and {1}</source>
        <translation>eine einzige Stufe wendet die Faktoren und Terme von {0} und {1} an</translation>
    </message>
    <message>
        <source>one stage applies the limits of {0} and {1}</source>
        <translation>eine einzige Stufe wendet die Grenzen von {0} und {1} an</translation>
    </message>
    <message>
        <source>one transposition leads from {0} to {1}</source>
        <translation>eine einzige Transposition führt von {0} zu {1}</translation>
    </message>
    <message>
        <source>over output channels into {0}</source>
        <translation>über die Ausgangskanäle in {0} Teile</translation>
    </message>
    <message>
        <source>so many bands do not fit the hardware engine</source>
        <translation>so viele Streifen passen nicht in die Hardware-Engine</translation>
    </message>
    <message>
        <source>some stages are part of a cycle, so they have no order</source>
        <translation>einige Stufen gehören zu einem Zyklus und haben daher keine Reihenfolge</translation>
    </message>
    <message>
        <source>stage {0} cannot pass the shape of {1} on to {2}</source>
        <translation>Stufe {0} kann die Form von {1} nicht an {2} weitergeben</translation>
    </message>
    <message>
        <source>stage {0} cannot take {1} in place of {2}, whose true shape is another</source>
        <translation>Stufe {0} kann {1} nicht anstelle von {2} nehmen, dessen tatsächliche Form eine andere ist</translation>
    </message>
    <message>
        <source>stage {0} of layer {1} leaves what Intel&apos;s compiler emits: {2}</source>
        <translation>Stufe {0} der Schicht {1} verlässt den Rahmen dessen, was Intels Compiler erzeugt: {2}</translation>
    </message>
    <message>
        <source>stage {0} reads {1} before its shape is written</source>
        <translation>Stufe {0} liest {1}, bevor dessen Form geschrieben ist</translation>
    </message>
    <message>
        <source>stage {0} would need {1} KiB of CMX for its tensors, where there is room for {2} KiB</source>
        <translation>Stufe {0} bräuchte {1} KiB CMX für ihre Tensoren, Platz ist aber für {2} KiB</translation>
    </message>
    <message>
        <source>such a group does not fit the hardware engine</source>
        <translation>eine solche Gruppe passt nicht in die Hardware-Engine</translation>
    </message>
    <message>
        <source>that does not divide its height of {0}</source>
        <translation>das ist kein Teiler ihrer Höhe von {0}</translation>
    </message>
    <message>
        <source>the chosen tiles would not fit</source>
        <translation>die gewählten Kacheln würden nicht passen</translation>
    </message>
    <message>
        <source>the convolutions before {0} apply {1} at no cost</source>
        <translation>die Faltungen vor {0} wenden {1} ohne Mehrkosten an</translation>
    </message>
    <message numerus="yes">
        <source>the device computes in FP16 alone, so {0} SHAVE stages imitate the int8 of this quantised network, which takes a predicted {1} ms of {2} ms</source>
        <extracomment>{0} is the count. Singular: &quot;the device computes in FP16 alone, so {0} SHAVE stage imitates the int8 of this quantised network, which takes a predicted {1} ms of {2} ms&quot;</extracomment>
        <translation>
            <numerusform>das Gerät rechnet nur in FP16, daher ahmt {0} SHAVE-Stufe das int8 dieses quantisierten Netzes nach, was laut Vorhersage {1} ms von {2} ms braucht</numerusform>
            <numerusform>das Gerät rechnet nur in FP16, daher ahmen {0} SHAVE-Stufen das int8 dieses quantisierten Netzes nach, was laut Vorhersage {1} ms von {2} ms braucht</numerusform>
        </translation>
    </message>
    <message>
        <source>the device reads the sizes in {0} innermost first</source>
        <translation>das Gerät liest die Größen in {0} von innen nach außen</translation>
    </message>
    <message>
        <source>the engine&apos;s modes are 0 to {0}</source>
        <translation>die Modi der Engine sind 0 bis {0}</translation>
    </message>
    <message>
        <source>the factors of {0} pass through {1} into the weights after it</source>
        <translation>die Faktoren von {0} gehen durch {1} hindurch in die Gewichte dahinter ein</translation>
    </message>
    <message>
        <source>the first tile of {0} needs only the upper rows of {1}, and so can run while the last ones are written</source>
        <translation>die erste Kachel von {0} braucht nur die oberen Zeilen von {1} und kann daher laufen, während die letzten geschrieben werden</translation>
    </message>
    <message>
        <source>the groups of {0} are too small for the hardware engine, so {1} of them become one, whose other weights are zero</source>
        <translation>die Gruppen von {0} sind zu klein für die Hardware-Engine, daher werden je {1} davon zu einer, deren übrige Gewichte null sind</translation>
    </message>
    <message>
        <source>the hardware engine averages squares of {1}x{1} first, which leaves {0} less to do</source>
        <translation>die Hardware-Engine mittelt zuerst Quadrate von {1}x{1}, sodass {0} weniger zu tun bleibt</translation>
    </message>
    <message>
        <source>the hardware engine writes to CMX, where {0} has no place</source>
        <translation>die Hardware-Engine schreibt ins CMX, wo {0} keinen Platz hat</translation>
    </message>
    <message>
        <source>the largest values of {0} are the logarithm of a sum near 1, which FP16 rounds</source>
        <translation>die größten Werte von {0} sind der Logarithmus einer Summe nahe 1, die FP16 rundet</translation>
    </message>
    <message>
        <source>the layer before it was given no bands to join</source>
        <translation>der Schicht davor wurden keine Streifen vorgegeben, an die sie sich anschließen könnte</translation>
    </message>
    <message>
        <source>the layer {0} cannot have {1}={2}: {3}</source>
        <translation>die Schicht {0} kann nicht {1}={2} haben: {3}</translation>
    </message>
    <message>
        <source>the layers from {0} to {1} run in {2} bands of rows, which stay in CMX: they take a predicted {3} µs instead of {4} µs</source>
        <translation>die Schichten von {0} bis {1} laufen in {2} Zeilenstreifen, die im CMX bleiben: Sie brauchen laut Vorhersage {3} µs statt {4} µs</translation>
    </message>
    <message>
        <source>the length of a sequence depends on the data</source>
        <translation>die Länge einer Sequenz hängt von den Daten ab</translation>
    </message>
    <message>
        <source>its chain can have at most {0} bands</source>
        <translation>ihre Kette kann höchstens {0} Streifen haben</translation>
    </message>
    <message>
        <source>the network compiles only with --optimize, so there is no plain blob to compare it with</source>
        <translation>das Netz kompiliert nur mit --optimize, daher gibt es keinen unoptimierten Blob zum Vergleich</translation>
    </message>
    <message>
        <source>the network would not fit the device&apos;s memory</source>
        <translation>das Netz würde nicht in den Speicher des Geräts passen</translation>
    </message>
    <message>
        <source>the number of its turns depends on the data, and no constant of at most {0} bounds it</source>
        <translation>die Zahl ihrer Durchläufe hängt von den Daten ab, und keine Konstante von höchstens {0} begrenzt sie</translation>
    </message>
    <message>
        <source>the output {0} gets no second one with its true shape, because another output has the same</source>
        <translation>die Ausgabe {0} bekommt keine zweite mit ihrer tatsächlichen Form, weil eine andere Ausgabe dieselbe hat</translation>
    </message>
    <message>
        <source>the predicted throughput would fall from {0} to {1} FPS</source>
        <translation>der vorhergesagte Durchsatz würde von {0} auf {1} FPS sinken</translation>
    </message>
    <message>
        <source>the shape of its result depends on the data in more than its first axis</source>
        <translation>die Form ihres Ergebnisses hängt nicht nur in der ersten Achse von den Daten ab</translation>
    </message>
    <message>
        <source>the shape of {0} follows from those of its inputs</source>
        <translation>die Form von {0} folgt aus den Formen der Eingaben</translation>
    </message>
    <message>
        <source>the shape of {0} is computed already</source>
        <translation>die Form von {0} wird bereits berechnet</translation>
    </message>
    <message>
        <source>the sizes of {0} are fixed, although it follows some that are not</source>
        <translation>die Größen von {0} sind fest, obwohl die Schicht auf solche folgt, die es nicht sind</translation>
    </message>
    <message>
        <source>the stages before {0} apply its factors and terms at no cost</source>
        <translation>die Stufen vor {0} wenden dessen Faktoren und Terme ohne Mehrkosten an</translation>
    </message>
    <message>
        <source>the sum of the powers in {0} is taken so that FP16 keeps its logarithm</source>
        <translation>die Summe der Potenzen in {0} wird so gebildet, dass FP16 ihren Logarithmus bewahrt</translation>
    </message>
    <message>
        <source>the value must be 0 or 1</source>
        <translation>der Wert muss 0 oder 1 sein</translation>
    </message>
    <message>
        <source>the weights after {0} apply its factors and terms at no cost</source>
        <translation>die Gewichte nach {0} wenden dessen Faktoren und Terme ohne Mehrkosten an</translation>
    </message>
    <message>
        <source>the weights of {0} are computed, so it becomes a product of matrices</source>
        <translation>die Gewichte von {0} werden berechnet, daher wird die Schicht zu einem Matrixprodukt</translation>
    </message>
    <message>
        <source>these optimisations are left out: {0}. With them, {1}</source>
        <translation>diese Optimierungen werden weggelassen: {0}. Mit ihnen gilt: {1}</translation>
    </message>
    <message>
        <source>these tiles were chosen for their predicted time</source>
        <translation>diese Kacheln wurden wegen ihrer vorhergesagten Zeit gewählt</translation>
    </message>
    <message>
        <source>with a mode of their own for its last {0} output channels, the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>mit einem eigenen Modus für ihre letzten {0} Ausgangskanäle braucht die Schicht laut Vorhersage {1} µs statt {2} µs</translation>
    </message>
    <message>
        <source>with its matrices exchanged, {0} gives the transposed product that is wanted</source>
        <translation>mit vertauschten Matrizen liefert {0} das gewünschte transponierte Produkt</translation>
    </message>
    <message>
        <source>with zeros in the gaps of its kernel the engine can run it, in a predicted {0} µs, where the SHAVEs take {1} µs</source>
        <translation>mit Nullen zwischen ihren Gewichten kann die Engine sie ausführen, laut Vorhersage in {0} µs, während die SHAVEs {1} µs brauchen</translation>
    </message>
    <message>
        <source>with {0} bands of rows seen as channels, the engine ends fewer pixels: the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>mit {0} als Kanäle aufgefassten Zeilenstreifen schließt die Engine weniger Pixel ab: Die Schicht braucht laut Vorhersage {1} µs statt {2} µs</translation>
    </message>
    <message>
        <source>with {0} bands of rows stacked as channels, the engine ends fewer pixels: with the copies the layer takes a predicted {1} µs instead of {2} µs</source>
        <translation>mit {0} als Kanäle gestapelten Zeilenstreifen schließt die Engine weniger Pixel ab: Samt den Kopien braucht die Schicht laut Vorhersage {1} µs statt {2} µs</translation>
    </message>
    <message>
        <source>without the rounding, {0} only limits its values to the range from {1} to {2}</source>
        <translation>ohne die Rundung begrenzt {0} die Werte nur auf den Bereich von {1} bis {2}</translation>
    </message>
    <message>
        <source>{0} and its neighbours take one turn for each item that was found</source>
        <translation>{0} und die benachbarten Schichten machen einen Durchlauf je gefundenem Eintrag</translation>
    </message>
    <message>
        <source>{0} and the stages before it only give the negative values of {1} another slope</source>
        <translation>{0} und die Stufen davor geben nur den negativen Werten von {1} eine andere Steigung</translation>
    </message>
    <message>
        <source>{0} and {1} read the same tensor, and the hardware engine has room for the channels of both</source>
        <translation>{0} und {1} lesen denselben Tensor, und die Hardware-Engine hat Platz für die Kanäle beider</translation>
    </message>
    <message>
        <source>{0} averages the input of {1}, which then has fewer pixels to work on</source>
        <translation>{0} mittelt die Eingabe von {1}, das dann weniger Pixel zu bearbeiten hat</translation>
    </message>
    <message>
        <source>{0} begins with all of {1}, which can lie inside it and needs no copies</source>
        <translation>{0} beginnt mit ganz {1}, das darin liegen kann und keine Kopien braucht</translation>
    </message>
    <message>
        <source>{0} centres its values and divides them by their length, which needs no correction</source>
        <translation>{0} zentriert die Werte und teilt sie durch ihre Länge, was keine Korrektur braucht</translation>
    </message>
    <message>
        <source>{0} computes the channels of {1} too, and writes all of {2}</source>
        <translation>{0} berechnet auch die Kanäle von {1} und schreibt ganz {2}</translation>
    </message>
    <message>
        <source>{0} computes the same as {1}</source>
        <translation>{0} berechnet dasselbe wie {1}</translation>
    </message>
    <message>
        <source>{0} does the same before the transposition, which then meets the next one</source>
        <translation>{0} tut dasselbe vor der Transposition, die dann auf die nächste trifft</translation>
    </message>
    <message>
        <source>{0} does the work of {1} too</source>
        <translation>{0} übernimmt auch die Arbeit von {1}</translation>
    </message>
    <message>
        <source>{0} gets wrong sizes, or its elements wrong places, where a size depends on the data</source>
        <translation>{0} bekommt falsche Größen oder seine Elemente falsche Plätze, wo eine Größe von den Daten abhängt</translation>
    </message>
    <message>
        <source>{0} gives only the rows that it finds, as it would from opset 5 on</source>
        <translation>{0} liefert nur die gefundenen Zeilen, wie es ab Opset 5 der Fall wäre</translation>
    </message>
    <message>
        <source>{0} has the same values as {1}</source>
        <translation>{0} hat dieselben Werte wie {1}</translation>
    </message>
    <message>
        <source>{0} has the true shape of {1}</source>
        <translation>{0} hat die tatsächliche Form von {1}</translation>
    </message>
    <message>
        <source>{0} has the weights of {1} too, and so gives the sum {2}</source>
        <translation>{0} hat auch die Gewichte von {1} und liefert so die Summe {2}</translation>
    </message>
    <message>
        <source>{0} is not the number of a category</source>
        <translation>{0} ist nicht die Nummer einer Kategorie</translation>
    </message>
    <message>
        <source>{0} is taken apart into its fixed and its open sizes</source>
        <translation>{0} wird in die festen und die offenen Größen zerlegt</translation>
    </message>
    <message>
        <source>{0} is widened before it is cut, which takes no copy</source>
        <translation>{0} wird vor dem Zerschneiden verbreitert, was keine Kopie braucht</translation>
    </message>
    <message>
        <source>{0} is written before its shape</source>
        <translation>{0} wird vor seiner Form geschrieben</translation>
    </message>
    <message>
        <source>{0} is written inside a border of zeros, so that no stage has to pad it</source>
        <translation>{0} wird in einen Rand aus Nullen hineingeschrieben, sodass keine Stufe Padding anfügen muss</translation>
    </message>
    <message>
        <source>{0} measures and rounds its input only to imitate integers</source>
        <translation>{0} misst und rundet die Eingabe nur, um ganze Zahlen nachzuahmen</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so each class gets a scale of its own</source>
        <translation>{0} rückt Boxen nach Klassen auseinander, was FP16 verwischen würde, daher bekommt jede Klasse einen eigenen Maßstab</translation>
    </message>
    <message>
        <source>{0} multiplies its inputs itself, and does not need {1}</source>
        <translation>{0} multipliziert die Eingaben selbst und braucht {1} nicht</translation>
    </message>
    <message>
        <source>{0} rounds only to imitate integers, so its limits are all that is kept</source>
        <translation>{0} rundet nur, um ganze Zahlen nachzuahmen, daher bleiben nur die Grenzen erhalten</translation>
    </message>
    <message>
        <source>{0} runs on each of {1} tiles while the engine makes the next, and so adds a predicted {2} µs instead of {3} µs</source>
        <translation>{0} läuft auf jeder von {1} Kacheln, während die Engine die nächste berechnet, und kostet so laut Vorhersage zusätzlich {2} µs statt {3} µs</translation>
    </message>
    <message>
        <source>{0} should hold the shape of {1}, but is not one S32 number for each of its dimensions</source>
        <translation>{0} sollte die Form von {1} enthalten, besteht aber nicht aus einer S32-Zahl je Dimension</translation>
    </message>
    <message numerus="yes">
        <source>{0} stages</source>
        <extracomment>{0} is the count. Singular: &quot;{0} stage&quot;</extracomment>
        <translation>
            <numerusform>{0} Stufe</numerusform>
            <numerusform>{0} Stufen</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} takes one of the numbers that {1} joined</source>
        <translation>{0} nimmt eine der Zahlen, die {1} verkettet hat</translation>
    </message>
    <message>
        <source>{0} takes one turn for each item that was found</source>
        <translation>{0} macht einen Durchlauf je gefundenem Eintrag</translation>
    </message>
    <message>
        <source>{0} takes {1} with weights of one, and so gives the sum {2}</source>
        <translation>{0} nimmt {1} mit Gewichten von eins und liefert so die Summe {2}</translation>
    </message>
    <message numerus="yes">
        <source>{0} tiles</source>
        <extracomment>{0} is the count. Singular: &quot;{0} tile&quot;</extracomment>
        <translation>
            <numerusform>{0} Kachel</numerusform>
            <numerusform>{0} Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} transposes its second matrix itself</source>
        <translation>{0} transponiert die zweite Matrix selbst</translation>
    </message>
    <message>
        <source>{0} writes straight into the first channels of {1}</source>
        <translation>{0} schreibt direkt in die ersten Kanäle von {1}</translation>
    </message>
    <message>
        <source>{0}, and the last input channels in mode {1}</source>
        <translation>{0}, die letzten Eingangskanäle in Modus {1}</translation>
    </message>
    <message>
        <source>{0}, from a copy of the input</source>
        <translation>{0}, aus einer Kopie der Eingabe</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs, against {3} µs for Intel&apos;s choice, {2}</source>
        <translation>{0}, braucht laut Vorhersage {1} µs; Intels Wahl, {2}, braucht {3} µs</translation>
    </message>
    <message>
        <source>{0}: a predicted {1} µs; Intel&apos;s compiler finds no tiles, and the SHAVEs take {2} µs</source>
        <translation>{0}, braucht laut Vorhersage {1} µs; Intels Compiler findet keine Kacheln, und die SHAVEs brauchen {2} µs</translation>
    </message>
    <message>
        <source>{1} has the elements of {0} in their order</source>
        <translation>{1} hat die Elemente von {0} in derselben Reihenfolge</translation>
    </message>
    <message numerus="yes">
        <source>≈{1} saved in {0} layers</source>
        <extracomment>{0} is the count. Singular: &quot;≈{1} saved in {0} layer&quot;</extracomment>
        <translation>
            <numerusform>≈{1} gespart in {0} Schicht</numerusform>
            <numerusform>≈{1} gespart in {0} Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>Activates the earlier channels of a growing concatenation while the engine makes the newest.</source>
        <translation>Aktiviert die früheren Kanäle einer wachsenden Verkettung, während die Engine die neuesten berechnet.</translation>
    </message>
    <message>
        <source>FP16 would lower the overlap that {0} allows, so it is rounded up</source>
        <translation>FP16 würde die Überlappung verringern, die {0} erlaubt, daher wird sie aufgerundet</translation>
    </message>
    <message>
        <source>Folds the rows of padded convolutions with few channels, and computes the rows at the seams again.</source>
        <translation>Legt bei Faltungen mit Padding und wenigen Kanälen die Zeilen zu Kanälen zusammen und berechnet die Zeilen an den Nähten erneut.</translation>
    </message>
    <message>
        <source>Lets a concatenation take a tensor whole, instead of copies of all its parts.</source>
        <translation>Lässt eine Verkettung einen Tensor als Ganzes nehmen statt Kopien all seiner Teile.</translation>
    </message>
    <message>
        <source>Scale and round it in the network, or leave out -op U8.</source>
        <translation>Skalieren und runden Sie sie im Netz, oder lassen Sie -op U8 weg.</translation>
    </message>
    <message>
        <source>its first {0} channels are ready while the engine makes the others, so that it adds a predicted {1} µs instead of {2} µs</source>
        <translation>ihre ersten {0} Kanäle sind fertig, während die Engine die übrigen berechnet, sodass sie laut Vorhersage zusätzlich {1} µs statt {2} µs kostet</translation>
    </message>
    <message>
        <source>the output {0} is to be U8, but its values are not whole numbers from 0 to 255</source>
        <translation>die Ausgabe {0} soll U8 sein, aber ihre Werte sind keine ganzen Zahlen von 0 bis 255</translation>
    </message>
    <message>
        <source>{0} joins the parts of {1} as they were, and so reads the whole of it</source>
        <translation>{0} fügt die Teile von {1} so zusammen, wie sie waren, und nimmt es daher als Ganzes</translation>
    </message>
    <message>
        <source>--drop-quantization keeps the limits and leaves out the rounding, so the results change a little. Or export the network as it was before quantisation.</source>
        <translation>--drop-quantization behält die Grenzen und lässt die Rundung weg, sodass sich die Ergebnisse etwas ändern. Oder exportieren Sie das Netz so, wie es vor der Quantisierung war.</translation>
    </message>
    <message>
        <source>Compare it on an input of your own.</source>
        <translation>Vergleichen Sie mit einer eigenen Eingabe.</translation>
    </message>
    <message numerus="yes">
        <source>DDR is fullest at stage {2}, where {0} tensors take {1} KiB; the largest: {3}</source>
        <extracomment>{0} is the count. Singular: &quot;DDR is fullest at stage {2}, where {0} tensor takes {1} KiB: {3}&quot;</extracomment>
        <translation>
            <numerusform>das DDR ist bei Stufe {2} am vollsten, wo {0} Tensor {1} KiB belegt: {3}</numerusform>
            <numerusform>das DDR ist bei Stufe {2} am vollsten, wo {0} Tensoren {1} KiB belegen; die größten: {3}</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the network smaller values, and have its first layers make up for that.</source>
        <translation>Geben Sie dem Netz kleinere Werte, und gleichen Sie das in seinen ersten Schichten aus.</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>Leave out the rounding to integers</source>
        <translation>Die Rundung auf ganze Zahlen weglassen</translation>
    </message>
    <message>
        <source>Packing the archive</source>
        <translation>Das Archiv wird gepackt</translation>
    </message>
    <message>
        <source>Writing {0}</source>
        <translation>{0} wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote {0} with its weights, and its inputs as {1}.</source>
        <translation>{0} wurde mit seinen Gewichten geschrieben, seine Eingaben als {1}.</translation>
    </message>
    <message>
        <source>as in Intel&apos;s compiler, {0}</source>
        <translation>wie in Intels Compiler: {0}</translation>
    </message>
    <message>
        <source>it fits the hardware engine as it is</source>
        <translation>sie passt so, wie sie ist, in die Hardware-Engine</translation>
    </message>
    <message>
        <source>its padding or its tiles leave an odd size, which the hardware engine cannot pool with an even window</source>
        <translation>ihr Padding oder ihre Kacheln ergeben eine ungerade Größe, die die Hardware-Engine nicht mit einem geraden Fenster poolen kann</translation>
    </message>
    <message>
        <source>nothing was compared, since the reference gives no finite value</source>
        <translation>nichts wurde verglichen, da die Referenz keinen endlichen Wert liefert</translation>
    </message>
    <message>
        <source>the attributes are too long</source>
        <translation>die Attribute sind zu lang</translation>
    </message>
    <message>
        <source>the blob could not be checked, because the network gives NaN on every made-up input</source>
        <translation>der Blob konnte nicht geprüft werden, weil das Netz bei jeder künstlichen Eingabe NaN liefert</translation>
    </message>
    <message>
        <source>the input {0} chooses its branch, and a blob runs both, but {1} does not fit the inputs&apos; shapes. Give {0} its value in the file, as an initializer of that name, or export the network for one value. The misfit: {2}</source>
        <translation>die Eingabe {0} wählt den Zweig, und ein Blob führt beide aus, aber {1} passt nicht zu den Formen der Eingaben. Geben Sie {0} in der Datei einen Wert, als Initializer dieses Namens, oder exportieren Sie das Netz für einen Wert. Was nicht passt: {2}</translation>
    </message>
    <message>
        <source>the input {0} itself reaches {1}, past FP16&apos;s limit of 65504</source>
        <translation>die Eingabe {0} selbst erreicht {1}, über der FP16-Grenze von 65504</translation>
    </message>
    <message>
        <source>the layers that end in {0} are taken for one that computes something else</source>
        <translation>die Schichten, die in {0} enden, werden für eine gehalten, die etwas anderes berechnet</translation>
    </message>
    <message>
        <source>the products before {0} could leave FP16&apos;s range, so they carry exponents of their own</source>
        <translation>die Produkte vor {0} könnten den Bereich von FP16 verlassen, daher führen sie eigene Exponenten mit</translation>
    </message>
    <message>
        <source>the sums of {0} would overflow, so its operands are scaled first</source>
        <translation>die Summen von {0} würden überlaufen, daher werden die Operanden zuerst skaliert</translation>
    </message>
    <message>
        <source>{0} is padded or cut to an odd size, on which an even window does not work on the hardware engine</source>
        <translation>{0} wird auf eine ungerade Größe aufgefüllt oder geschnitten, bei der ein gerades Fenster auf der Hardware-Engine nicht funktioniert</translation>
    </message>
    <message>
        <source>{0} moves boxes apart by class, which FP16 would blur, so {1} subtracts the classes on their own</source>
        <translation>{0} rückt Boxen nach Klassen auseinander, was FP16 verwischen würde, daher subtrahiert {1} die Klassen gesondert</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::AnswerPicture</name>
    <message>
        <source>What each source makes of the picture</source>
        <translation>Was jede Quelle im Bild erkennt</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Beside</name>
    <message>
        <source>Comparing the two compilations</source>
        <translation>Die beiden Kompilierungen werden verglichen</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BesidePanel</name>
    <message>
        <source>Summary of the difference</source>
        <translation>Zusammenfassung des Unterschieds</translation>
    </message>
    <message>
        <source>Stages that differ</source>
        <translation>Abweichende Stufen</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>Andere Optionen…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Put a second compilation beside this one, to see where the two part:</source>
        <translation>Stellen Sie eine zweite Kompilierung daneben, um zu sehen, wo sich beide trennen:</translation>
    </message>
    <message>
        <source>The same model with other options…</source>
        <translation>Dasselbe Modell mit anderen Optionen…</translation>
    </message>
    <message>
        <source>Another version of the model, or a blob…</source>
        <translation>Eine andere Version des Modells oder ein Blob…</translation>
    </message>
    <message>
        <source>A folder of Intel&apos;s dumps…</source>
        <translation>Ein Ordner mit Intels Dumps…</translation>
    </message>
    <message>
        <source>This compilation as it is now, while I change it</source>
        <translation>Diese Kompilierung, wie sie jetzt ist, während ich sie ändere</translation>
    </message>
    <message>
        <source>Show where they part</source>
        <translation>Zeigen, wo sie sich trennen</translation>
    </message>
    <message>
        <source>The summary follows once both have run all their passes.</source>
        <translation>Die Zusammenfassung folgt, sobald beide alle Pässe durchlaufen haben.</translation>
    </message>
    <message>
        <source>Stages that differ after %1: %L2 of %L3</source>
        <translation>Abweichende Stufen nach %1: %L2 von %L3</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Breadcrumb</name>
    <message>
        <source>Way to the selection</source>
        <translation>Pfad zur Auswahl</translation>
    </message>
    <message>
        <source>Whole network</source>
        <translation>Ganzes Netz</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>New breakpoint</source>
        <translation>Neuer Haltepunkt</translation>
    </message>
    <message>
        <source>Add a search, such as type:Copy</source>
        <translation>Suche hinzufügen, etwa type:Copy</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Run to the next (F4)</source>
        <translation>Bis zum nächsten (F4)</translation>
    </message>
    <message>
        <source>Open a model to stop its passes where they change a layer.</source>
        <translation>Öffnen Sie ein Modell, um seine Pässe dort anzuhalten, wo sie eine Schicht ändern.</translation>
    </message>
    <message>
        <source>Whether it is on</source>
        <translation>Ob er eingeschaltet ist</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>Anhalten, wenn</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 sich ändert</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>%1 erscheint</translation>
    </message>
    <message>
        <source>Add a search to stop where such a stage appears, or select a layer and press Ctrl+F9 to stop where a pass changes it.</source>
        <translation>Fügen Sie eine Suche hinzu, um anzuhalten, wo eine solche Stufe erscheint, oder wählen Sie eine Schicht und drücken Sie Strg+F9, um anzuhalten, wo ein Pass sie ändert.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Pass to compare with</source>
        <translation>Pass zum Vergleich</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>the pass before</source>
        <translation>dem Pass davor</translation>
    </message>
    <message>
        <source>Open a model to see what each pass changes, and why.</source>
        <translation>Öffnen Sie ein Modell, um zu sehen, was jeder Pass ändert und warum.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation>Alt → neu</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>The pass %1 has not run. Choose an earlier one.</source>
        <translation>Der Pass %1 ist nicht gelaufen. Wählen Sie einen früheren.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Every stage and tensor</source>
        <translation>Jede Stufe und jeder Tensor</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Adressen</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did. F7 and F8 go to the nearest pass that did something.</source>
        <translation>Nichts hat sich geändert, oder nur Adressen. F7 und F8 führen zum nächsten Pass, der etwas getan hat.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Listing the changes…</source>
        <translation>Änderungen werden aufgelistet…</translation>
    </message>
    <message>
        <source>The changes were not listed. Step to another pass and back to list them.</source>
        <translation>Die Änderungen wurden nicht aufgelistet. Gehen Sie zu einem anderen Pass und zurück, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>Listing the changes</source>
        <translation>Änderungen werden aufgelistet</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Chart</name>
    <message>
        <source>The wheel zooms; with Ctrl, vertically. A double click shows everything.</source>
        <translation>Das Mausrad zoomt; mit Strg senkrecht. Ein Doppelklick zeigt alles.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ChoicesDialog</name>
    <message>
        <source>Choices for %1</source>
        <translation>Festlegungen für %1</translation>
    </message>
    <message>
        <source>A checked value is taken as it is. The others are searched for.</source>
        <translation>Ein angehakter Wert wird übernommen, wie er ist. Die anderen werden gesucht.</translation>
    </message>
    <message>
        <source>No optimisation has set these for the layer, and they may not apply to it.</source>
        <translation>Keine Optimierung hat diese Werte für die Schicht gesetzt, und sie sind vielleicht nicht auf sie anwendbar.</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CommandPalette</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::CompareFilesButton</name>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Compare with tensors from another framework or from a camera, and name the classes.</source>
        <translation>Mit Tensoren aus einem anderen Framework oder von einer Kamera vergleichen und die Klassen benennen.</translation>
    </message>
    <message>
        <source>Tensors (*.npz);;All files (*)</source>
        <translation>Tensoren (*.npz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Expected tensors, as the reference…</source>
        <translation>Erwartete Tensoren, als Referenz…</translation>
    </message>
    <message>
        <source>Outputs observed on a device…</source>
        <translation>Auf einem Gerät beobachtete Ausgaben…</translation>
    </message>
    <message>
        <source>Labels of the classes…</source>
        <translation>Labels der Klassen…</translation>
    </message>
    <message>
        <source>Text (*.txt *.names *.labels);;All files (*)</source>
        <translation>Text (*.txt *.names *.labels);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Ground truth in a COCO file…</source>
        <translation>Ground Truth in einer COCO-Datei…</translation>
    </message>
    <message>
        <source>COCO annotations (*.json);;All files (*)</source>
        <translation>COCO-Annotationen (*.json);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ComparePanel</name>
    <message>
        <source>Finite values from %1 to %2</source>
        <translation>Endliche Werte von %1 bis %2</translation>
    </message>
    <message>
        <source>Its inputs are wrong already.</source>
        <translation>Schon ihre Eingaben sind falsch.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Accumulate in FP16</source>
        <translation>In FP16 summieren</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Tolerance </source>
        <translation>Toleranz </translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>Auf dem Stick vergleichen</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>Eingabe…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Press Compare to see how far each stage&apos;s FP16 output is from the FP32 reference.</source>
        <translation>Drücken Sie „Vergleichen“, um zu sehen, wie weit die FP16-Ausgabe jeder Stufe von der FP32-Referenz abweicht.</translation>
    </message>
    <message>
        <source>✖ Differs: %1 in %2</source>
        <translation>✖ Weicht ab: %1 in %2</translation>
    </message>
    <message>
        <source>Pass to blame</source>
        <translation>Verursachender Pass</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Outputs against the reference</source>
        <translation>Ausgaben gegenüber der Referenz</translation>
    </message>
    <message>
        <source>simulator %1</source>
        <translation>Simulator %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The largest magnitude. FP16 ends at 65504.</source>
        <translation>Der größte Betrag. FP16 endet bei 65504.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>%1
Source layer: %2</source>
        <translation>%1
Quellschicht: %2</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Simulator
error</source>
        <translation>Simulator
Abw.</translation>
    </message>
    <message>
        <source>The relative L2 error of the simulator against the reference.</source>
        <translation>Der relative L2-Fehler des Simulators gegenüber der Referenz.</translation>
    </message>
    <message>
        <source>Own
error</source>
        <translation>Eigene
Abw.</translation>
    </message>
    <message>
        <source>The simulator&apos;s error when this stage alone is given the reference&apos;s inputs.</source>
        <translation>Die Abweichung des Simulators, wenn diese Stufe allein die Eingaben der Referenz erhält.</translation>
    </message>
    <message>
        <source>Reference
peak</source>
        <translation>Referenz
Spitze</translation>
    </message>
    <message>
        <source>Simulator
peak</source>
        <translation>Simulator
Spitze</translation>
    </message>
    <message>
        <source>%1
peak</source>
        <translation>%1
Spitze</translation>
    </message>
    <message>
        <source>%1
error</source>
        <translation>%1
Abw.</translation>
    </message>
    <message>
        <source>The relative L2 error against the simulator.</source>
        <translation>Der relative L2-Fehler gegenüber dem Simulator.</translation>
    </message>
    <message>
        <source>%1
time</source>
        <translation>%1
Zeit</translation>
    </message>
    <message>
        <source>Worst input</source>
        <translation>Schlechteste Eingabe</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>What the comparison shows</source>
        <translation>Was der Vergleich zeigt</translation>
    </message>
    <message>
        <source>Show the remedy</source>
        <translation>Abhilfe zeigen</translation>
    </message>
    <message>
        <source>The simulator also rounds every partial sum on the SHAVEs.</source>
        <translation>Der Simulator rundet auch jede Teilsumme auf den SHAVEs.</translation>
    </message>
    <message>
        <source>This is stale: the input or the settings have changed.</source>
        <translation>Dies ist veraltet: Die Eingabe oder die Einstellungen haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>vorher %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Comparer</name>
    <message>
        <source>The network does not compile, so there is nothing to compare. %1</source>
        <translation>Das Netz lässt sich nicht kompilieren; es gibt also nichts zu vergleichen. %1</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>underflow</source>
        <translation>Unterlauf</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>compiler fault</source>
        <translation>Compilerfehler</translation>
    </message>
    <message>
        <source>device fault</source>
        <translation>Gerätefehler</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DevicePanel</name>
    <message>
        <source>Sticks</source>
        <translation>Sticks</translation>
    </message>
    <message>
        <source>State of the stick</source>
        <translation>Zustand des Sticks</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>Auf dem Stick vergleichen</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Firmware…</source>
        <translation>Firmware…</translation>
    </message>
    <message>
        <source>An installed OpenVINO&apos;s, if there is one</source>
        <translation>Die eines installierten OpenVINO, falls vorhanden</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Looking for sticks</source>
        <translation>Sticks werden gesucht</translation>
    </message>
    <message>
        <source>Booting the stick</source>
        <translation>Stick wird gebootet</translation>
    </message>
    <message>
        <source>Resetting the stick</source>
        <translation>Stick wird zurückgesetzt</translation>
    </message>
    <message>
        <source>Choose Intel&apos;s firmware</source>
        <translation>Intels Firmware wählen</translation>
    </message>
    <message>
        <source>Firmware, or a wheel with it (*.mvcmd *.whl);;All files (*)</source>
        <translation>Firmware oder ein Wheel damit (*.mvcmd *.whl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>No stick was found. Plug in a Neural Compute Stick 2 and press Look again, or try the virtual one: stagescope-virtual-stick -- stagescope</source>
        <translation>Es wurde kein Stick gefunden. Stecken Sie einen Neural Compute Stick 2 ein und drücken Sie „Erneut suchen“, oder probieren Sie den virtuellen: stagescope-virtual-stick -- stagescope</translation>
    </message>
    <message>
        <source>Copy this command</source>
        <translation>Diesen Befehl kopieren</translation>
    </message>
    <message>
        <source>The stick is free. Compare on it, or test the connection, to see how it boots.</source>
        <translation>Der Stick ist frei. Vergleichen Sie darauf oder testen Sie die Verbindung, um zu sehen, wie er bootet.</translation>
    </message>
    <message>
        <source>Reported by the %1 %2</source>
        <translation>Gemeldet von %2 (%1)</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>It is too hot, and runs more slowly.</source>
        <translation>Er ist zu heiß und läuft langsamer.</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Bootvorgang</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>✓ ready</source>
        <translation>✓ bereit</translation>
    </message>
    <message>
        <source>✓ connected</source>
        <translation>✓ verbunden</translation>
    </message>
    <message>
        <source>▲ in use</source>
        <translation>▲ belegt</translation>
    </message>
    <message>
        <source>▲ left booted</source>
        <translation>▲ noch gebootet</translation>
    </message>
    <message>
        <source>✖ no permission</source>
        <translation>✖ kein Zugriff</translation>
    </message>
    <message>
        <source>✖ unreachable</source>
        <translation>✖ unerreichbar</translation>
    </message>
    <message>
        <source>● camera</source>
        <translation>● Kamera</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Diagnosis</name>
    <message>
        <source>Looking for findings</source>
        <translation>Befunde werden gesucht</translation>
    </message>
    <message>
        <source>Trying remedies</source>
        <translation>Abhilfen werden erprobt</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::DiffChoice</name>
    <message>
        <source>There is no pass %1 to show the difference from.</source>
        <translation>Es gibt keinen Pass %1, zu dem sich der Unterschied zeigen ließe.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Document</name>
    <message>
        <source>Notes that were not saved last time are back. Ctrl+S saves them.</source>
        <translation>Notizen, die beim letzten Mal nicht gespeichert wurden, sind wieder da. Strg+S speichert sie.</translation>
    </message>
    <message>
        <source>%1 has been changed by something else since it was opened. Replace it?</source>
        <translation>%1 wurde seit dem Öffnen anderweitig geändert. Ersetzen?</translation>
    </message>
    <message>
        <source>Stagescope project (*.%1)</source>
        <translation>Stagescope-Projekt (*.%1)</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Projekt wird gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save your notes on %1 in a project?</source>
        <translation>Ihre Notizen zu %1 in einem Projekt speichern?</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Export the graph…</source>
        <translation>Graph exportieren…</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export the table in view…</source>
        <translation>Sichtbare Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
    <message>
        <source>Save the blob…</source>
        <translation>Blob speichern…</translation>
    </message>
    <message>
        <source>Myriad blob (*.blob)</source>
        <translation>Myriad-Blob (*.blob)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>Blob wird geschrieben</translation>
    </message>
    <message>
        <source>Open a folder of dumps…</source>
        <translation>Ordner mit Dumps öffnen…</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Save the project as…</source>
        <translation>Projekt speichern unter…</translation>
    </message>
    <message>
        <source>Open a model or a project</source>
        <translation>Modell oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a folder of dumps</source>
        <translation>Ordner mit Dumps öffnen</translation>
    </message>
    <message>
        <source>Open the blob&apos;s IR…</source>
        <translation>IR des Blobs öffnen…</translation>
    </message>
    <message>
        <source>Open the network that the blob was compiled from</source>
        <translation>Das Netz öffnen, aus dem der Blob kompiliert wurde</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>A small case that shows it is in %1.</source>
        <translation>Ein kleiner Fall, der es zeigt, liegt in %1.</translation>
    </message>
    <message>
        <source>No blob was written.</source>
        <translation>Es wurde kein Blob geschrieben.</translation>
    </message>
    <message>
        <source>The comparison found that this blob differs from the reference.</source>
        <translation>Der Vergleich hat ergeben, dass dieser Blob von der Referenz abweicht.</translation>
    </message>
    <message>
        <source>There is no comparison to report on.</source>
        <translation>Es gibt keinen Vergleich, über den sich berichten ließe.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Superblob (*.superblob)</source>
        <translation>Superblob (*.superblob)</translation>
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
        <translation>Modell finden</translation>
    </message>
    <message>
        <source>The project&apos;s model is no longer at %1. Where is it now?</source>
        <translation>Das Modell des Projekts liegt nicht mehr unter %1. Wo ist es jetzt?</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Checking the digest</source>
        <translation>Prüfsumme wird geprüft</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>The project has no digest to check it against.</source>
        <translation>Das Projekt hat keine Prüfsumme zum Abgleich.</translation>
    </message>
    <message>
        <source>✓ The digest agrees: this is the same model.</source>
        <translation>✓ Die Prüfsumme stimmt: Dies ist dasselbe Modell.</translation>
    </message>
    <message>
        <source>▲ The network is the same, but its weights differ or are missing.</source>
        <translation>▲ Das Netz ist dasselbe, aber seine Gewichte weichen ab oder fehlen.</translation>
    </message>
    <message>
        <source>✖ The digest differs: this is another model, or another version of it.</source>
        <translation>✖ Die Prüfsumme weicht ab: Dies ist ein anderes Modell oder eine andere Version davon.</translation>
    </message>
    <message>
        <source>Choose it, and its digest is checked against the project&apos;s.</source>
        <translation>Wählen Sie es aus; seine Prüfsumme wird dann mit der des Projekts verglichen.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::FindingsPanel</name>
    <message>
        <source>✖ error</source>
        <translation>✖ Fehler</translation>
    </message>
    <message>
        <source>▲ warning</source>
        <translation>▲ Warnung</translation>
    </message>
    <message>
        <source>● note</source>
        <translation>● Hinweis</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Open a model to see what keeps it from compiling, and what makes it wrong or slow.</source>
        <translation>Öffnen Sie ein Modell, um zu sehen, was das Kompilieren verhindert und was es falsch oder langsam macht.</translation>
    </message>
    <message>
        <source>Findings need all passes. Press F5 to run them.</source>
        <translation>Für Befunde sind alle Pässe nötig. Drücken Sie F5, um sie auszuführen.</translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation>Befunde werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing to report. Press F6 to check the numbers too.</source>
        <translation>Nichts zu melden. Drücken Sie F6, um auch die Zahlen zu prüfen.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Nothing to report.</source>
        <translation>Nichts zu melden.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>What it adds to one inference. With ≈ it is predicted.</source>
        <translation>Was es zu einer Inferenz hinzufügt. Mit ≈ ist es vorhergesagt.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainPredictor</name>
    <message>
        <source>Compiling the plain blob</source>
        <translation>Unoptimierter Blob wird kompiliert</translation>
    </message>
    <message>
        <source>Timing both blobs</source>
        <translation>Zeiten beider Blobs werden gemessen</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GainsPanel</name>
    <message>
        <source>Optimise</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Both graphs</source>
        <translation>Beide Graphen</translation>
    </message>
    <message>
        <source>Time on a stick</source>
        <translation>Auf einem Stick messen</translation>
    </message>
    <message>
        <source>Time by cause</source>
        <translation>Zeit nach Ursache</translation>
    </message>
    <message>
        <source>Gains by layer</source>
        <translation>Gewinne nach Schicht</translation>
    </message>
    <message>
        <source>Optimisations</source>
        <translation>Optimierungen</translation>
    </message>
    <message>
        <source>Show the plain graph beside the optimised one.</source>
        <translation>Den unoptimierten Graphen neben dem optimierten zeigen.</translation>
    </message>
    <message>
        <source>Run both blobs on a stick, and show the times that it measures.</source>
        <translation>Beide Blobs auf einem Stick ausführen und die Zeiten zeigen, die er misst.</translation>
    </message>
    <message>
        <source>Open a network to see what optimising it would gain.</source>
        <translation>Öffnen Sie ein Netz, um zu sehen, was seine Optimierung bringen würde.</translation>
    </message>
    <message>
        <source>Optimising departs from Intel&apos;s way for speed. Such blobs have met no real device.</source>
        <translation>Das Optimieren weicht zugunsten der Geschwindigkeit von Intels Vorgehen ab. Solche Blobs liefen noch auf keinem echten Gerät.</translation>
    </message>
    <message>
        <source>Predicting the gains…</source>
        <translation>Gewinne werden vorhergesagt…</translation>
    </message>
    <message>
        <source>Gains need all passes. Press F5 to run them.</source>
        <translation>Für Gewinne sind alle Pässe nötig. Drücken Sie F5, um sie auszuführen.</translation>
    </message>
    <message>
        <source>Only a network that has compiled has gains.</source>
        <translation>Gewinne gibt es nur für ein Netz, das sich kompilieren ließ.</translation>
    </message>
    <message>
        <source>The prediction was cancelled. Ctrl+R starts it again.</source>
        <translation>Die Vorhersage wurde abgebrochen. Strg+R startet sie neu.</translation>
    </message>
    <message>
        <source>predicted FPS</source>
        <translation>FPS (Vorhersage)</translation>
    </message>
    <message>
        <source>predicted time</source>
        <translation>Zeit (Vorhersage)</translation>
    </message>
    <message>
        <source>Of one inference that has the device to itself.</source>
        <translation>Für eine Inferenz, die das Gerät für sich allein hat.</translation>
    </message>
    <message>
        <source>bytes moved</source>
        <translation>bewegte Bytes</translation>
    </message>
    <message>
        <source>By the Copy, Pad and Permute stages of one inference.</source>
        <translation>Durch die Copy-, Pad- und Permute-Stufen einer Inferenz.</translation>
    </message>
    <message>
        <source>measured: %1</source>
        <translation>gemessen: %1</translation>
    </message>
    <message>
        <source>The virtual stick&apos;s times are those of a simulation on this computer, and say nothing about a device.</source>
        <translation>Die Zeiten des virtuellen Sticks sind die einer Simulation auf diesem Computer und sagen nichts über ein Gerät aus.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Milliseconds, as the pass predicts them for itself. Passes affect each other, so the sum is not the whole gain.</source>
        <translation>Millisekunden, wie der Pass sie für sich selbst vorhersagt. Pässe beeinflussen einander, daher ist die Summe nicht der Gesamtgewinn.</translation>
    </message>
    <message>
        <source>Whether the pass is on</source>
        <translation>Ob der Pass eingeschaltet ist</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPane</name>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphPanel</name>
    <message>
        <source>Open a model with Ctrl+O, or drop one here.</source>
        <translation>Öffnen Sie ein Modell mit Strg+O, oder ziehen Sie eines hierher.</translation>
    </message>
    <message>
        <source>stages: %L1</source>
        <translation>Stufen: %L1</translation>
    </message>
    <message>
        <source>Graphviz could not lay this out in time, so it is drawn in plain rows.</source>
        <translation>Graphviz konnte dies nicht rechtzeitig anordnen; daher ist es in einfachen Reihen gezeichnet.</translation>
    </message>
    <message>
        <source>stages added: %L1</source>
        <translation>neue Stufen: %L1</translation>
    </message>
    <message>
        <source>stages removed: %L1</source>
        <translation>entfernte Stufen: %L1</translation>
    </message>
    <message>
        <source>stages changed: %L1</source>
        <translation>geänderte Stufen: %L1</translation>
    </message>
    <message>
        <source>tensors changed: %L1</source>
        <translation>geänderte Tensoren: %L1</translation>
    </message>
    <message>
        <source>Graph of the second compilation</source>
        <translation>Graph der zweiten Kompilierung</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Erste Seite: %1</translation>
    </message>
    <message>
        <source>Second, after %1: %2</source>
        <translation>Zweite Seite, nach %1: %2</translation>
    </message>
    <message>
        <source>Second: %1</source>
        <translation>Zweite Seite: %1</translation>
    </message>
    <message>
        <source>Nothing changed, or only addresses did.</source>
        <translation>Nichts hat sich geändert, oder nur Adressen.</translation>
    </message>
    <message>
        <source>F2 goes to the next change.</source>
        <translation>F2 führt zur nächsten Änderung.</translation>
    </message>
    <message>
        <source>This is the graph before %1.</source>
        <translation>Dies ist der Graph vor %1.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>The arrow keys select a neighbour, and Enter opens or closes a layer.</source>
        <translation>Die Pfeiltasten wählen einen Nachbarn, die Eingabetaste öffnet oder schließt eine Schicht.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpBrowser</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::InspectorPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Eintrag</numerusform>
            <numerusform>und %n weitere Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Select a stage or a tensor in the graph to see it here.</source>
        <translation>Wählen Sie im Graphen eine Stufe oder einen Tensor, um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>Select a stage or an edge to inspect it.</source>
        <translation>Wählen Sie eine Stufe oder Kante, um sie zu untersuchen.</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>CMX slices</source>
        <translation>CMX-Slices</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>DDR scratch</source>
        <translation>DDR-Hilfspuffer</translation>
    </message>
    <message>
        <source>Source layer · %1</source>
        <translation>Quellschicht · %1</translation>
    </message>
    <message>
        <source>Source layer</source>
        <translation>Quellschicht</translation>
    </message>
    <message>
        <source>It has no stage after this pass.</source>
        <translation>Nach diesem Pass hat sie keine Stufe.</translation>
    </message>
    <message>
        <source>In the model file</source>
        <translation>In der Modelldatei</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>not allocated yet (%1)</source>
        <translation>noch nicht zugeteilt (%1)</translation>
    </message>
    <message>
        <source>Runs beside</source>
        <translation>Läuft neben</translation>
    </message>
    <message>
        <source>Tensor · %1</source>
        <translation>Tensor · %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Layout in memory</source>
        <translation>Layout im Speicher</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>Strides</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>%1, not allocated yet</source>
        <translation>%1, noch nicht zugeteilt</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>View of</source>
        <translation>Sicht auf</translation>
    </message>
    <message>
        <source>Its views</source>
        <translation>Seine Sichten</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeuger</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Verbraucher</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Simulator against reference</source>
        <translation>Simulator gegenüber Referenz</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Own error</source>
        <translation>Eigene Abw.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>%1× to 65504</source>
        <translation>%1× bis 65504</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Subnormal</source>
        <translation>Subnormal</translation>
    </message>
    <message>
        <source>Lost to zero</source>
        <translation>Zu null geworden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>On the %1</source>
        <translation>Gerät: %1</translation>
    </message>
    <message>
        <source>%1 against the simulator</source>
        <translation>%1 gegenüber dem Simulator</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Writing the blob</source>
        <translation>Blob wird geschrieben</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Ihre Notizen</translation>
    </message>
    <message>
        <source>switch on</source>
        <translation>einschalten</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Abgeschaltet</translation>
    </message>
    <message>
        <source>Hardware for %1</source>
        <translation>Hardware für %1</translation>
    </message>
    <message>
        <source>Switch hardware off for this layer</source>
        <translation>Hardware für diese Schicht abschalten</translation>
    </message>
    <message>
        <source>Switch hardware on again for this layer</source>
        <translation>Hardware für diese Schicht wieder einschalten</translation>
    </message>
    <message>
        <source>Blob version</source>
        <translation>Blob-Version</translation>
    </message>
    <message>
        <source>Dims, order and strides</source>
        <translation>Dimensionen, Reihenfolge und Strides</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>ein %1</translation>
    </message>
    <message>
        <source>out %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>scratch %1</source>
        <translation>Hilfspuffer %1</translation>
    </message>
    <message>
        <source>A block. Enter opens it.</source>
        <translation>Ein Block. Die Eingabetaste öffnet ihn.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Voller Name</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>In memory</source>
        <translation>Im Speicher</translation>
    </message>
    <message>
        <source>Shape at run time</source>
        <translation>Form zur Laufzeit</translation>
    </message>
    <message>
        <source>Its sizes depend on the input. The device reads them from %1.</source>
        <translation>Seine Größen hängen von der Eingabe ab. Das Gerät liest sie aus %1.</translation>
    </message>
    <message>
        <source>They are listed there in the order of the network&apos;s axes.</source>
        <translation>Sie stehen dort in der Reihenfolge der Achsen des Netzes.</translation>
    </message>
    <message>
        <source>They are listed there in the order of memory, the innermost first.</source>
        <translation>Sie stehen dort in der Reihenfolge des Speichers, die innerste zuerst.</translation>
    </message>
    <message>
        <source>It holds the sizes of these tensors, whose stages wait for it:</source>
        <translation>Er enthält die Größen dieser Tensoren, deren Stufen auf ihn warten:</translation>
    </message>
    <message>
        <source>Waits for a shape from</source>
        <translation>Wartet auf eine Form von</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Stagescope next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Stagescope.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::LayoutPanel</name>
    <message>
        <source>Select a tensor, a stage or a layer to see how its data lies in memory.</source>
        <translation>Wählen Sie einen Tensor, eine Stufe oder eine Schicht, um zu sehen, wie die Daten im Speicher liegen.</translation>
    </message>
    <message>
        <source>No bytes move: input and output share one buffer.</source>
        <translation>Kein Byte wird bewegt: Ein- und Ausgabe teilen sich einen Puffer.</translation>
    </message>
    <message>
        <source>Bytes move: %1 are written.</source>
        <translation>Bytes werden bewegt: %1 werden geschrieben.</translation>
    </message>
    <message>
        <source>%1 are copied as they lie: the elements have the same sequence in both orders.</source>
        <translation>%1 werden kopiert, wie sie liegen: Die Elemente folgen in beiden Reihenfolgen gleich aufeinander.</translation>
    </message>
    <message>
        <source>It lies in %1, from byte %2.</source>
        <translation>Er liegt in %1, ab Byte %2.</translation>
    </message>
    <message>
        <source>The output lies in %1, from byte %2.</source>
        <translation>Die Ausgabe liegt in %1, ab Byte %2.</translation>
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
        <translation>Der Tensor im Speicher</translation>
    </message>
    <message>
        <source>Each row ends in %1 of padding.</source>
        <translation>Jede Zeile endet mit %1 Padding.</translation>
    </message>
    <message>
        <source>Point at an element for its byte offset.</source>
        <translation>Zeigen Sie auf ein Element, um seinen Byte-Offset zu sehen.</translation>
    </message>
    <message>
        <source>%1: byte %L2</source>
        <translation>%1: Byte %L2</translation>
    </message>
    <message>
        <source>%1, at %2 + %L3</source>
        <translation>%1, bei %2 + %L3</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>parts: %1</source>
        <translation>Teile: %1</translation>
    </message>
    <message>
        <source>Padding: %1 after each row, %2 after each plane.</source>
        <translation>Padding: %1 nach jeder Zeile, %2 nach jeder Ebene.</translation>
    </message>
    <message>
        <source>Each plane ends in %1 of padding.</source>
        <translation>Jede Ebene endet mit %1 Padding.</translation>
    </message>
    <message>
        <source>overlap: %1</source>
        <translation>Überlappung: %1</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::NotesPanel</name>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>What the note is on</source>
        <translation>Worauf sich die Notiz bezieht</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Write a note. Ctrl+S saves it in a project.</source>
        <translation>Schreiben Sie eine Notiz. Strg+S speichert sie in einem Projekt.</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Das Projekt</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Open a model to write notes on it.</source>
        <translation>Öffnen Sie ein Modell, um Notizen dazu zu schreiben.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Zu</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Opener</name>
    <message>
        <source>The project&apos;s results from a stick are of another compilation or input, and are not shown.</source>
        <translation>Die Stick-Ergebnisse des Projekts gehören zu einer anderen Kompilierung oder Eingabe und werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>Looking for the blob&apos;s options</source>
        <translation>Die Optionen des Blobs werden gesucht</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>The model of the project %1 is no longer at %2.</source>
        <translation>Das Modell des Projekts %1 liegt nicht mehr unter %2.</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>No stage, layer or tensor is called %1 after this pass.</source>
        <translation>Nach diesem Pass heißt keine Stufe, keine Schicht und kein Tensor %1.</translation>
    </message>
    <message>
        <source>Compiling as Intel does</source>
        <translation>Kompilieren wie Intel</translation>
    </message>
    <message>
        <source>The release that saved this project compiled as Intel does, which gives another graph.</source>
        <translation>Die Version, die dieses Projekt gespeichert hat, kompilierte wie Intel, was einen anderen Graphen ergibt.</translation>
    </message>
    <message>
        <source>Compile as Intel does</source>
        <translation>Wie Intel kompilieren</translation>
    </message>
    <message>
        <source>Choose the weights…</source>
        <translation>Gewichte wählen…</translation>
    </message>
    <message>
        <source>Choose the weights</source>
        <translation>Gewichte wählen</translation>
    </message>
    <message>
        <source>Weights (*.bin *.BIN);;All files (*)</source>
        <translation>Gewichte (*.bin *.BIN);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) cannot be decoded; the Findings panel lists them.</source>
        <translation>
            <numerusform>%n Stufe lässt sich nicht dekodieren; sie steht unter „Befunde“.</numerusform>
            <numerusform>%n Stufen lassen sich nicht dekodieren; sie stehen unter „Befunde“.</numerusform>
        </translation>
    </message>
    <message>
        <source>A blob has neither the names of its layers nor its passes, but its IR can bring them back.</source>
        <translation>Ein Blob enthält weder die Namen seiner Schichten noch seine Pässe, aber seine IR bringt sie zurück.</translation>
    </message>
    <message>
        <source>Open its IR…</source>
        <translation>Seine IR öffnen…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionChips</name>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::OptionsDialog</name>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Compiler options</source>
        <translation>Compiler-Optionen</translation>
    </message>
    <message>
        <source>such as MYRIAD_HW_BLACK_LIST=conv1,pool2 or -il NHWC</source>
        <translation>etwa MYRIAD_HW_BLACK_LIST=conv1,pool2 oder -il NHWC</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Further options, one on each line: MYRIAD_KEY=VALUE, or a flag with its value</source>
        <translation>Weitere Optionen, eine je Zeile: MYRIAD_KEY=VALUE oder ein Schalter mit Wert</translation>
    </message>
    <message>
        <source>The same on the command line</source>
        <translation>Dasselbe auf der Befehlszeile</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Copy the command line</source>
        <translation>Befehlszeile kopieren</translation>
    </message>
    <message>
        <source>One inference gets: SHAVEs %1, CMX slices %2.</source>
        <translation>Eine Inferenz erhält: SHAVEs %1, CMX-Slices %2.</translation>
    </message>
    <message>
        <source>What --choose says is kept, but counts only when optimising.</source>
        <translation>Was --choose angibt, bleibt erhalten, zählt aber nur beim Optimieren.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PairedFigure</name>
    <message>
        <source>Optimised</source>
        <translation>Optimiert</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Unoptimiert</translation>
    </message>
    <message>
        <source>Plain: %1. Optimised: %2.</source>
        <translation>Unoptimiert: %1. Optimiert: %2.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Panel</name>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Gewinne</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassErrors</name>
    <message>
        <source>Measuring the errors after this pass…</source>
        <translation>Die Abweichungen nach diesem Pass werden gemessen…</translation>
    </message>
    <message>
        <source>No errors are known after this pass</source>
        <translation>Nach diesem Pass sind keine Abweichungen bekannt</translation>
    </message>
    <message>
        <source>Comparing after this pass</source>
        <translation>Vergleich nach diesem Pass läuft</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::PassesPanel</name>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>The compiler&apos;s passes appear here once a model is open.</source>
        <translation>Hier erscheinen die Pässe des Compilers, sobald ein Modell geöffnet ist.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Stages added</source>
        <translation>Hinzugefügte Stufen</translation>
    </message>
    <message>
        <source>Stages removed</source>
        <translation>Entfernte Stufen</translation>
    </message>
    <message>
        <source>Stages changed; in brackets, tensors</source>
        <translation>Geänderte Stufen; in Klammern Tensoren</translation>
    </message>
    <message>
        <source>Whether an optional pass is on</source>
        <translation>Ob ein optionaler Pass eingeschaltet ist</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n did nothing)</source>
        <translation>
            <numerusform>%1 (%n tat nichts)</numerusform>
            <numerusform>%1 (%n taten nichts)</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to show or hide the passes that did nothing.</source>
        <translation>Klicken Sie, um die Pässe, die nichts getan haben, ein- oder auszublenden.</translation>
    </message>
    <message>
        <source>It is switched off.</source>
        <translation>Er ist abgeschaltet.</translation>
    </message>
    <message>
        <source>Not reached.</source>
        <translation>Nicht erreicht.</translation>
    </message>
    <message>
        <source>Not run yet: click to run to here.</source>
        <translation>Noch nicht ausgeführt: Klicken, um bis hierher auszuführen.</translation>
    </message>
    <message>
        <source>It changed nothing.</source>
        <translation>Er hat nichts geändert.</translation>
    </message>
    <message>
        <source>Stages after it: %L1. It took %2.</source>
        <translation>Stufen danach: %L1. Er dauerte %2.</translation>
    </message>
    <message>
        <source>A breakpoint stops here.</source>
        <translation>Hier hält ein Haltepunkt an.</translation>
    </message>
    <message>
        <source>Stages %1: %2
Tensors %1: %3</source>
        <translation>Stufen %1: %2
Tensoren %1: %3</translation>
    </message>
    <message>
        <source>Switch it on, and compile again from here.</source>
        <translation>Einschalten und ab hier neu kompilieren.</translation>
    </message>
    <message>
        <source>Switch it off, and compile again from here.</source>
        <translation>Abschalten und ab hier neu kompilieren.</translation>
    </message>
    <message>
        <source>What this optimisation predicts that it saves in each inference.</source>
        <translation>Was diese Optimierung nach eigener Vorhersage in jeder Inferenz spart.</translation>
    </message>
    <message>
        <source>It is left out. With all optimisations, %1.</source>
        <translation>Er wird weggelassen. Mit allen Optimierungen gilt: %1.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Predictor</name>
    <message>
        <source>Predicting the time</source>
        <translation>Zeit wird vorhergesagt</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ProfilePanel</name>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>How costs are grouped</source>
        <translation>Wie die Kosten gruppiert werden</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Schicht</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Nach Ursache</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>Zähler…</translation>
    </message>
    <message>
        <source>Show the times that benchmark_app -pc measured beside the predicted ones.</source>
        <translation>Die von benchmark_app -pc gemessenen Zeiten neben den vorhergesagten zeigen.</translation>
    </message>
    <message>
        <source>Choose a report of OpenVINO&apos;s counters</source>
        <translation>Bericht der Zähler von OpenVINO wählen</translation>
    </message>
    <message>
        <source>Reading the counters</source>
        <translation>Zähler werden gelesen</translation>
    </message>
    <message>
        <source>Open a model to see where its time would go.</source>
        <translation>Öffnen Sie ein Modell, um zu sehen, wo seine Zeit bliebe.</translation>
    </message>
    <message>
        <source>Predicting the time…</source>
        <translation>Zeit wird vorhergesagt…</translation>
    </message>
    <message>
        <source>Times need all passes. Press F5 to run them.</source>
        <translation>Für Zeiten sind alle Pässe nötig. Drücken Sie F5, um sie auszuführen.</translation>
    </message>
    <message>
        <source>Only a network that has compiled has a time.</source>
        <translation>Nur ein kompiliertes Netz hat eine Zeit.</translation>
    </message>
    <message>
        <source>Predicted for the selected range: %1</source>
        <translation>Vorhersage für den gewählten Bereich: %1</translation>
    </message>
    <message>
        <source>Predicted on the device: %1</source>
        <translation>Vorhersage auf dem Gerät: %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>≈ ms</source>
        <translation>≈ ms</translation>
    </message>
    <message>
        <source>No measurement supports the price of some of these stages.</source>
        <translation>Für die Kosten einiger dieser Stufen gibt es keine Messung.</translation>
    </message>
    <message>
        <source>Predicted milliseconds</source>
        <translation>Vorhergesagte Millisekunden</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Chief cause</source>
        <translation>Hauptursache</translation>
    </message>
    <message>
        <source>Costliest layer</source>
        <translation>Teuerste Schicht</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Measured, for the whole layer</source>
        <translation>Gemessen, für die ganze Schicht</translation>
    </message>
    <message>
        <source>Drawing the timeline</source>
        <translation>Die Zeitleiste wird gezeichnet</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ResourcePanel</name>
    <message>
        <source>Memory and SHAVEs are given out by the pass allocateResources. Press F5 to run to the end.</source>
        <translation>Speicher und SHAVEs vergibt der Pass allocateResources. Drücken Sie F5, um bis zum Ende auszuführen.</translation>
    </message>
    <message>
        <source>Drawing the charts</source>
        <translation>Die Diagramme werden gezeichnet</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search: conv1, type:Copy loc:DDR, /regex/</source>
        <translation>Suche: conv1, type:Copy loc:DDR, /regex/</translation>
    </message>
    <message>
        <source>Every word must match; put - before one that must not.
Keys: %1.</source>
        <translation>Jedes Wort muss passen; ein - davor schließt es aus.
Schlüssel: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Session</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::ShavesPanel</name>
    <message>
        <source>SHAVE lanes</source>
        <translation>SHAVE-Spuren</translation>
    </message>
    <message>
        <source>time on the %1, %2 in all</source>
        <translation>Zeit (%1), insgesamt %2</translation>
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
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Axis %1 of %2</source>
        <translation>Achse %1 von %2</translation>
    </message>
    <message>
        <source>The device needs fixed sizes. Enter the sizes that %1 leaves open.</source>
        <translation>Das Gerät braucht feste Größen. Geben Sie die Größen ein, die %1 offenlässt.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StagesPanel</name>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Open a model to list its stages.</source>
        <translation>Öffnen Sie ein Modell, um seine Stufen aufzulisten.</translation>
    </message>
    <message>
        <source>The order of execution</source>
        <translation>Die Reihenfolge der Ausführung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>No stage matches the search.</source>
        <translation>Keine Stufe passt zur Suche.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::StrideTable</name>
    <message>
        <source>multiple of %1</source>
        <translation>Vielfaches von %1</translation>
    </message>
    <message>
        <source>%L1, compact</source>
        <translation>%L1, kompakt</translation>
    </message>
    <message>
        <source>%L1, fixed</source>
        <translation>%L1, fest</translation>
    </message>
    <message>
        <source>Without gaps it would be %L1.</source>
        <translation>Ohne Lücken wären es %L1.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>Strides</translation>
    </message>
    <message>
        <source>in %1=%2</source>
        <translation>ein %1=%2</translation>
    </message>
    <message>
        <source>out %1=%2</source>
        <translation>aus %1=%2</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>Dim.</translation>
    </message>
    <message>
        <source>From the innermost outwards</source>
        <translation>Von innen nach außen</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Stride</translation>
    </message>
    <message>
        <source>In bytes; bold if it leaves gaps</source>
        <translation>In Bytes; fett, wenn Lücken bleiben</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Verlangt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Enter or a double click selects the stage</source>
        <translation>Die Eingabetaste oder ein Doppelklick wählt die Stufe</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::SweepPanel</name>
    <message>
        <source>Hardware stages</source>
        <translation>Hardware-Stufen</translation>
    </message>
    <message>
        <source>Spills to DDR</source>
        <translation>Auslagerungen ins DDR</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>DDR, KiB</source>
        <translation>DDR, KiB</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Extra CMX slices</source>
        <translation>Zusätzliche CMX-Slices</translation>
    </message>
    <message>
        <source>Extra CMX slices: </source>
        <translation>Zusätzliche CMX-Slices: </translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Messreihe läuft</translation>
    </message>
    <message>
        <source>Open an IR to see how it compiles with each number of SHAVEs.</source>
        <translation>Öffnen Sie eine IR, um zu sehen, wie sie mit jeder Zahl von SHAVEs kompiliert.</translation>
    </message>
    <message numerus="yes">
        <source>1 to %n SHAVE(s)</source>
        <translation>
            <numerusform>1 bis %n SHAVE</numerusform>
            <numerusform>1 bis %n SHAVEs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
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
            <numerusform>%n Slice</numerusform>
            <numerusform>%n Slices</numerusform>
        </translation>
    </message>
    <message>
        <source>Compile with these</source>
        <translation>Damit kompilieren</translation>
    </message>
    <message>
        <source>SHAVEs</source>
        <translation>SHAVEs</translation>
    </message>
    <message>
        <source>SHAVEs: </source>
        <translation>SHAVEs: </translation>
    </message>
    <message>
        <source>Predicted FPS</source>
        <translation>Vorhergesagte FPS</translation>
    </message>
    <message>
        <source>Press Sweep to compile the network with each number of SHAVEs, and to choose the fewest that are fastest.</source>
        <translation>Drücken Sie „Messreihe“, um das Netz mit jeder Anzahl von SHAVEs zu kompilieren und die kleinste zu wählen, die am schnellsten ist.</translation>
    </message>
    <message>
        <source>Compiling with each number of SHAVEs…</source>
        <translation>Es wird mit jeder Anzahl von SHAVEs kompiliert…</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TaskPage</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Bild wird gelesen</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPanel</name>
    <message>
        <source>Read from the stick</source>
        <translation>Vom Stick lesen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Channel </source>
        <translation>Kanal </translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>Heatmaps</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Select a tensor, a stage or a constant&apos;s chip to see its values.</source>
        <translation>Wählen Sie einen Tensor, eine Stufe oder das Schild einer Konstante, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>Running the network…</source>
        <translation>Netz wird ausgeführt…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>|%1 − %2|</source>
        <translation>|%1 − %2|</translation>
    </message>
    <message>
        <source>Running the network</source>
        <translation>Netz wird ausgeführt</translation>
    </message>
    <message>
        <source> of 0–%1</source>
        <translation> von 0–%1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy-Archiv (*.npz)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Drawing the tensor</source>
        <translation>Der Tensor wird gezeichnet</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::TensorPlot</name>
    <message>
        <source>%1  red: ∞</source>
        <translation>%1  rot: ∞</translation>
    </message>
    <message>
        <source>Heat maps and histogram</source>
        <translation>Heatmaps und Histogramm</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>null</translation>
    </message>
    <message>
        <source>subnormal</source>
        <translation>subnormal</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>%1: all magnitudes</source>
        <translation>%1: alle Beträge</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to select a range, or with Shift to pan. The wheel zooms.</source>
        <translation>Ziehen wählt einen Bereich, mit Umschalt verschiebt es die Ansicht. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>Drag to pan. The wheel zooms.</source>
        <translation>Ziehen verschiebt die Ansicht. Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>stagescope::gui::VerdictBar</name>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Save blob</source>
        <translation>Blob speichern</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Predicted speed</source>
        <translation>Vorhergesagte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Click to see where the time goes.</source>
        <translation>Klicken Sie, um zu sehen, wo die Zeit bleibt.</translation>
    </message>
    <message>
        <source>Tried: %1</source>
        <translation>Erprobt: %1</translation>
    </message>
    <message>
        <source>Compare on the stick</source>
        <translation>Auf dem Stick vergleichen</translation>
    </message>
    <message>
        <source>Run all passes</source>
        <translation>Alle Pässe ausführen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Predicted: %1, %2 the plain blob&apos;s</source>
        <translation>Vorhergesagt: %1, %2 so viel wie unoptimiert</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
</context>
</TS>
