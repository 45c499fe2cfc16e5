resource: {groupId: sig-0a1b2c3d, suspensions: [{name: AUTO_SCALE}]}
