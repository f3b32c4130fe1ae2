<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stagescope.Stagescope</id>
  <name>Stagescope</name>
  <summary>Debug neural networks on the Myriad X</summary>
  <summary xml:lang="de">Neuronale Netze auf dem Myriad X debuggen</summary>
  <summary xml:lang="ja">Myriad X 上のニューラルネットワークをデバッグ</summary>
  <summary xml:lang="zh-CN">调试 Myriad X 上的神经网络</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      If a network is right on the CPU and wrong, slow or rejected on a Neural Compute Stick 2 or a Luxonis OAK,
      Stagescope tells you which stage, which compiler pass, and what to do.
    </p>
    <ul>
      <li>Opens OpenVINO IR, ONNX, compiled blobs and Intel's graph dumps</li>
      <li>Steps through the passes, and shows layouts, memory and SHAVE cores</li>
      <li>Compares each stage with an FP32 reference, on a simulator or a stick</li>
    </ul>
  </description>
  <launchable type="desktop-id">stagescope.desktop</launchable>
  <provides>
    <binary>stagescope</binary>
    <binary>stagescope-cli</binary>
    <binary>stagescope-virtual-stick</binary>
    <mediatype>application/x-stagescope-project</mediatype>
    <mediatype>application/x-openvino-ir+xml</mediatype>
    <mediatype>application/x-myriad-blob</mediatype>
    <mediatype>application/x-onnx</mediatype>
    <modalias>usb:v03E7p2485d*</modalias>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
