# The devices of a type that has blockDeviceMappings.
rows:
  - {check: unique, path: "blockDeviceMappings[].deviceName", source: cloud, note: EC2 refuses the launch otherwise.}
  - at: blockDeviceMappings[]
    each:
      - {path: deviceName, include: ebs-device-name}
      - {check: required, path: deviceName, when: {ebs: set}, rule: disputed-input, source: cloud, note: EC2 attaches no volume without it.}
      - {at: ebs, when: {"/blockDeviceMappings[].deviceName": [/dev/xvda, /dev/sda1]}, include: ebs-root-volume}
