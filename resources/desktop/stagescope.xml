<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stagescope-project">
    <comment>Stagescope project</comment>
    <sub-class-of type="application/json"/>
    <icon name="stagescope"/>
    <glob pattern="*.stagescope"/>
  </mime-type>
  <!-- Its suffix is shared with all XML, so only the content tells it apart. -->
  <mime-type type="application/x-openvino-ir+xml">
    <comment>OpenVINO network</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.xml"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="&lt;net ">
        <match type="string" offset="0:1024" value="&lt;layers&gt;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-myriad-blob">
    <comment>Compiled Myriad X network</comment>
    <glob pattern="*.blob"/>
    <magic priority="60">
      <match type="string" offset="0" value="\177elf">
        <match type="little32" offset="52" value="9709"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX network</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
</mime-info>
