"""The stand-in has blobconverter's defaults."""

import os
from unittest import mock

import numpy as np
import stagescope
from stagescope import blobconverter
from support import OVERFLOW, Case


class Blobconverter(Case):
    def setUp(self):
        super().setUp()
        cache = mock.patch.dict(os.environ, XDG_CACHE_HOME=str(self.folder / "cache"))
        cache.start()
        self.addCleanup(cache.stop)

    def ports(self, blob):
        return {data.name: data.type for data in stagescope.graph(blob).data}

    def test_defaults(self):
        blob = blobconverter.from_onnx(model=str(self.model))
        self.assertEqual(blob.name, "model_openvino_2021.4_4shave.blob")
        header = stagescope.graph(blob).blob
        self.assertEqual((header["shaves"], header["cmx_slices"], self.ports(blob)["images"]), (4, 4, "U8"))
        expected = self.convolved((self.picture - 127.5) / 255).clip(0)
        self.assert_close(stagescope.run(blob, self.picture)["out"], expected)

    def test_given_params_replace_the_defaults(self):
        usual = blobconverter.from_onnx(self.model)
        plain = blobconverter.from_onnx(self.model, optimizer_params=[], compile_params=[])
        self.assertNotEqual(usual, plain)
        self.assertEqual(self.ports(plain)["images"], "FP16")
        self.assert_close(stagescope.run(plain, self.picture)["out"], self.convolved(self.picture).clip(0))

        params = ["--mean_values=[-1, 2, 3] --data_type FP16", "--scale", "2", "--reverse_input_channels"]
        blob = blobconverter.from_onnx(self.model, optimizer_params=[*params, "--output=conv"], shaves=13)
        expected = self.convolved((self.picture[:, ::-1] - np.array([-1, 2, 3]).reshape(3, 1, 1)) / 2)
        self.assert_close(stagescope.run(blob, self.picture)["conv"], expected)

    def test_an_ir_with_its_weights_elsewhere(self):
        xml = self.folder / "net.xml"
        xml.write_bytes(OVERFLOW.read_bytes())
        blob = blobconverter.from_openvino(
            xml=xml, bin=OVERFLOW.with_suffix(".bin"), shaves=6, version="2022.1", output_dir=self.folder / "new"
        )
        self.assertEqual(blob, self.folder / "new/net_openvino_2022.1_6shave.blob")
        self.assertEqual(stagescope.graph(blob).blob["shaves"], 6)

    def test_what_it_cannot_do_is_refused(self):
        for wrong in ({"version": "2022.3_RVC3"}, {"optimizer_params": ["--input=conv"]}, {"data_type": "INT8"}):
            self.assertRaises(stagescope.InputError, blobconverter.from_onnx, self.model, **wrong)
