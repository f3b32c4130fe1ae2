"""Each function gives what its command does."""

import pickle
import subprocess
import sys
import tarfile

import numpy as np
import stagescope
from PIL import Image
from support import CHECKOUT, OVERFLOW, PROGRAMS, Case, command, command_json, write_onnx


class Functions(Case):
    def test_compile_writes_the_commands_bytes(self):
        blob = stagescope.compile(
            self.model, output=self.folder / "a.blob", shaves=6, ip="U8", mean=[1, 2.5, 3], reverse_channels=True
        )
        flags = "--shaves 6 -ip U8 --mean 1,2.5,3 --reverse-channels".split()
        command("compile", self.model, *flags, "-o", self.folder / "b.blob")
        self.assertEqual(blob.path.read_bytes(), (self.folder / "b.blob").read_bytes())
        self.assertEqual((blob.shaves, blob.bytes), (6, blob.path.stat().st_size))
        expected = self.convolved(self.picture[:, ::-1] - np.array([1, 2.5, 3]).reshape(3, 1, 1)).clip(0)
        self.assert_close(stagescope.run(blob, self.picture)["out"], expected)

    def test_an_archive_for_a_camera(self):
        archive = stagescope.compile(self.model, self.folder / "net.rvc2.tar.xz", for_="oak", scale=255)
        with tarfile.open(archive) as members:
            self.assertEqual(sorted(members.getnames()), ["config.json", "net.superblob"])
        self.assert_close(stagescope.run(archive, self.picture)["out"], self.convolved(self.picture / 255).clip(0))
        with self.assertRaisesRegex(stagescope.InputError, "--labels has no effect"):
            stagescope.compile(self.model, self.folder / "a.blob", labels="names.txt")

    def test_reports_are_the_commands(self):
        self.assertEqual(stagescope.check(OVERFLOW).json["findings"], command_json("check", OVERFLOW)["findings"])
        self.assertEqual(stagescope.profile(self.model).json, command_json("profile", self.model))
        comparison = stagescope.compare(OVERFLOW)
        self.assertEqual(comparison.json, command_json("compare", OVERFLOW))
        self.assertEqual((comparison.verdict, comparison.first_bad.cause), ("differs", "overflow"))
        self.assertEqual(pickle.loads(pickle.dumps(comparison)).json, comparison.json)

    def test_each_pass_has_its_graph(self):
        passes = stagescope.passes(self.model)
        self.assertEqual([(p.name, p.stages) for p in passes], [(p.graph.after, len(p.graph.stages)) for p in passes])
        dumped = command_json("dump", self.model, "--after", "initial")
        self.assertEqual(stagescope.graph(self.model, "initial").json, dumped)

    def test_arrays_of_any_kind_go_in(self):
        expected = self.convolved(self.picture).clip(0)
        strided = np.asfortranarray(self.picture.astype(">f8"))
        for inputs in (self.picture, self.picture[0], {"images": strided}, {"images": self.picture.tolist()}):
            outputs = stagescope.run(self.model, inputs, on="reference")
            self.assert_close(outputs["out"], expected, 1e-6)
        self.assertTrue(outputs["out"].flags.writeable and outputs["out"].dtype == np.float32)
        layers = stagescope.run(self.model, self.picture, on="reference", all_layers=True)
        self.assert_close(layers["conv"], self.convolved(self.picture), 1e-6)

    def test_a_list_is_several_samples(self):
        outputs = stagescope.run(self.model, [self.picture, {"images": self.picture // 2}])
        self.assert_close(outputs["1.npz/out"], self.convolved(self.picture // 2).clip(0))

    def test_compare_takes_arrays(self):
        right = self.convolved(self.picture).clip(0)
        for observed, verdict in ((right, "match"), (2 * right, "differs")):
            comparison = stagescope.compare(self.model, inputs={"images": self.picture}, observed={"out": observed})
            self.assertEqual((comparison.verdict, comparison.outputs[0].input), (verdict, "inputs.npz"))

    def test_pictures_are_bgr_unless_told(self):
        file = self.folder / "picture.png"
        Image.fromarray(self.picture[0].transpose(1, 2, 0)).save(file)
        for rgb, seen in ((True, self.picture), (False, self.picture[:, ::-1])):
            outputs = stagescope.run(self.model, {"images": file}, on="reference", rgb=rgb)
            self.assert_close(outputs["out"], self.convolved(seen).clip(0), 1e-6)
        file.write_text("no picture")
        self.assertRaisesRegex(stagescope.InputError, "picture.png.*unknown", stagescope.run, self.model, file)

    def test_values_take_pythons_forms(self):
        blob = stagescope.compile(
            self.model,
            self.folder / "a.blob",
            shape={"images": np.array([1, 3, 4, 6])},
            iop={"images": "FP32"},
            outputs=["conv"],
            set={"MYRIAD_ENABLE_HW_ACCELERATION": False},
            as_intel=False,
            streams=None,
        )
        ports = [(port["name"], port["type"], port["shape"]) for port in blob.inputs + blob.outputs]
        self.assertEqual(ports, [("images", "FP32", [1, 3, 4, 6]), ("conv", "FP16", [1, 8, 4, 6])])
        self.assertIn("--no-hw", blob.options)

    def test_every_flag_is_a_keyword(self):
        flags = command("compare", "--help")
        for row in stagescope.keywords():
            self.assertIn(f"-{row.names[0]}", flags)
            compile(f"f({row.keyword}=0)", "", "eval")

    def test_the_list_for_pip_has_the_engines_libraries(self):
        for_pip, usual = (set((CHECKOUT / f"tools/{x}-packages.txt").read_text().split()) for x in ("python", "build"))
        for_programs = {"libgl-dev", "libgraphviz-dev", "libumockdev-dev"}
        libraries = {name for name in usual if name.startswith("lib") and name.endswith("-dev")}
        self.assertEqual(libraries - for_pip, for_programs)

    def test_wrong_use_raises(self):
        with self.assertRaisesRegex(TypeError, "nearest is 'shaves'"):
            stagescope.check(self.model, shave=4)
        with self.assertRaisesRegex(TypeError, "it is for compare"):
            stagescope.check(self.model, tolerance=0.1)
        with self.assertRaisesRegex(TypeError, "True or False"):
            stagescope.check(self.model, no_hw="no")
        with self.assertRaisesRegex(stagescope.InputError, "absent"):
            stagescope.check(self.folder / "absent\udcff.onnx")
        with self.assertRaisesRegex(stagescope.InputError, r"^inputs.npy has the shape 2x2; the network wants images"):
            stagescope.run(self.model, np.zeros((2, 2)))
        with self.assertRaisesRegex(stagescope.InputError, "numbers"):
            stagescope.run(self.model, {"images": None})
        with self.assertRaisesRegex(stagescope.InputError, "would replace"):
            stagescope.compile(self.model, self.model)

    def test_a_network_that_does_not_compile(self):
        model = write_onnx(self.folder / "odd.onnx", (1, 4), [("Unheard", ["images"], "odd")])
        with self.assertRaisesRegex(stagescope.CompileError, "Unheard") as caught:
            stagescope.compile(model, self.folder / "odd.blob")
        self.assertEqual(caught.exception.findings[0].layer, "odd")
        self.assertFalse((self.folder / "odd.blob").exists())
        self.assertFalse(stagescope.check(model).compiles)
        self.assertTrue(stagescope.passes(model)[-1].failure)
        for function in (stagescope.compare, stagescope.profile, stagescope.run, stagescope.graph):
            self.assertRaises(stagescope.CompileError, function, model)

    def test_assumptions_are_warnings(self):
        alone = self.folder / "alone.xml"
        alone.write_bytes(OVERFLOW.read_bytes())
        with self.assertWarnsRegex(stagescope.ModelWarning, "weights") as caught:
            stagescope.profile(alone)
        self.assertEqual(caught.filename, __file__)

    def test_names_stay_text_in_a_notebook(self):
        name = "<script>alert('x')</script>"
        model = write_onnx(self.folder / "named.onnx", (1, 4), [("Sigmoid", ["images"], name)])
        for function in (stagescope.compare, stagescope.profile, stagescope.graph):
            page = function(model)._repr_html_()
            self.assertIn("&lt;script&gt;", page)
            self.assertNotIn("<script", page)

    def test_a_stick_runs_it(self):
        script = "import stagescope, sys; print(stagescope.compare(sys.argv[1], on='usb').device)"
        stick = [PROGRAMS / "stagescope-virtual-stick", "--", sys.executable, "-c", script, self.model]
        self.assertEqual(subprocess.run(stick, capture_output=True, text=True).stdout, "virtual stick\n")
        stick[1:1] = ["--fault", "unplug"]
        self.assertIn("DeviceError", subprocess.run(stick, capture_output=True, text=True).stderr)
