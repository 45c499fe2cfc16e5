id: allowed-images
category: governance
severity: high
summary: Instances must boot from the team's approved images.
why: >-
  An unknown image may be unpatched or hostile. The rule does nothing until images is filled in, and then holds for
  every cloud. On Azure a marketplace image is matched as publisher:offer:sku:version, a gallery image as
  gallery:image:version, and a custom one as resourceGroup:name. A GKE Elastigroup's nodeImage is matched as written,
  such as COS. An image that is inherited or imported is not judged.
fix: Use an approved image.
levels: {essential: disabled, recommended: mandatory, strict: mandatory}
parameters:
  images: {type: list, default: [], description: "The approved images, as globs: ami-0a1b2c3d, Canonical:*, */shop-images/*."}
controls:
  CIS AWS Compute 1.0.0: [2.1.3]
checks:
  - check: allowed
    allowed: $images
    each:
      - types: [aws/elastigroup, aws/managedInstance, aws/ocean, aws/oceanLaunchSpec, ecs/ocean, ecs/oceanLaunchSpec]
        path: imageId
      - {types: [aws/elastigroup], path: "images[].images[].id"}
      - {types: [aws/oceanLaunchSpec, ecs/oceanLaunchSpec], path: "images[].imageId"}
      - {types: [aws/mrScalar], path: customAmiId}
      - {types: [gcp/elastigroup, gke/elastigroup], path: "disks[].initializeParams[].sourceImage"}
      - {types: [gke/elastigroup], path: nodeImage}
      - {types: [gke/oceanLaunchSpec], path: sourceImage}
      - types: [index/statefulNodeAzure]
        each:
          - {at: "image.marketplaceImages[]", parts: [publisher, offer, sku, version]}
          - {at: "image.galleries[]", parts: [galleryName, imageName, versionName]}
          - {at: "image.customImages[]", parts: [customImageResourceGroupName, name]}
      - types: [index/elastigroupAzureV3]
        each:
          - {at: "images[].marketplaces[]", parts: [publisher, offer, sku, version]}
          - {at: "images[].galleryImages[]", parts: [galleryName, imageName, version]}
          - {at: "images[].customs[]", parts: [resourceGroupName, imageName]}
examples:
  - type: aws/ocean
    parameters: {images: [ami-0a1b2c3d]}
    fails: {imageId: ami-4e5f6a7b}
    path: imageId
    message: 'Use one of "ami-0a1b2c3d".'
    passes: {imageId: ami-0a1b2c3d}
    undecided: {imageId: $unknown}
  - type: aws/oceanLaunchSpec
    parameters: {images: [ami-0a1b2c3d]}
    fails: {images: [{imageId: ami-4e5f6a7b}]}
    path: images[0].imageId
    passes: {}
  - type: gke/oceanLaunchSpec
    parameters: {images: ["*/shop-images/*"]}
    fails: {sourceImage: projects/other/global/images/node}
    path: sourceImage
    passes: {sourceImage: projects/shop-images/global/images/node}
  - type: index/statefulNodeAzure
    parameters: {images: ["canonical:ubuntu-24_04-lts:*"]}
    fails: {image: {marketplaceImages: [{publisher: Canonical, offer: UbuntuServer, sku: 18.04-LTS, version: latest}]}}
    path: image.marketplaceImages[0]
    passes: {image: {marketplaceImages: [{publisher: Canonical, offer: ubuntu-24_04-lts, sku: server, version: latest}]}}
  - type: index/elastigroupAzureV3
    parameters: {images: ["golden:*"]}
    fails: {images: [{customs: [{resourceGroupName: scratch, imageName: web}]}]}
    path: images[0].customs[0]
    passes: {images: [{galleryImages: [{galleryName: golden, imageName: web, version: 1.2.0}]}]}
  - {type: aws/elastigroup, parameters: {images: [ami-0a1b2c3d]}, fails: {imageId: ami-4e5f6a7b}, path: imageId}
  - {type: aws/managedInstance, parameters: {images: [ami-0a1b2c3d]}, fails: {imageId: ami-4e5f6a7b}, path: imageId}
  - {type: aws/oceanLaunchSpec, parameters: {images: [ami-0a1b2c3d]}, fails: {imageId: ami-4e5f6a7b}, path: imageId}
  - {type: ecs/ocean, parameters: {images: [ami-0a1b2c3d]}, fails: {imageId: ami-4e5f6a7b}, path: imageId}
  - {type: ecs/oceanLaunchSpec, parameters: {images: [ami-0a1b2c3d]}, fails: {imageId: ami-4e5f6a7b}, path: imageId}
  - type: aws/elastigroup
    parameters: {images: [ami-0a1b2c3d]}
    fails: {images: [{images: [{id: ami-0a1b2c3d}, {id: ami-4e5f6a7b}]}]}
    path: images[0].images[1].id
  - type: ecs/oceanLaunchSpec
    parameters: {images: [ami-0a1b2c3d]}
    fails: {images: [{imageId: ami-4e5f6a7b}]}
    path: images[0].imageId
  - {type: aws/mrScalar, parameters: {images: [ami-0a1b2c3d]}, fails: {customAmiId: ami-4e5f6a7b}, path: customAmiId}
  - type: gcp/elastigroup
    parameters: {images: ["*/shop-images/*"]}
    fails: {disks: [{initializeParams: [{sourceImage: projects/debian-cloud/global/images/family/debian-12}]}]}
    path: disks[0].initializeParams[0].sourceImage
  - type: gke/elastigroup
    parameters: {images: ["*/shop-images/*"]}
    fails: {disks: [{initializeParams: [{sourceImage: projects/debian-cloud/global/images/family/debian-12}]}]}
    path: disks[0].initializeParams[0].sourceImage
  - type: gke/elastigroup
    parameters: {images: [COS]}
    fails: {nodeImage: UBUNTU}
    path: nodeImage
    passes: {nodeImage: COS}
  - type: index/statefulNodeAzure
    parameters: {images: ["golden:web:1.*"]}
    fails: {image: {galleries: [{galleryName: golden, imageName: web, versionName: 0.9.0}]}}
    path: image.galleries[0]
    passes: {image: {galleries: [{galleryName: golden, imageName: web, versionName: 1.2.0}]}}
  - type: index/elastigroupAzureV3
    parameters: {images: ["golden:web:1.*"]}
    fails: {images: [{galleryImages: [{galleryName: golden, imageName: web, version: 0.9.0}]}]}
    path: images[0].galleryImages[0]
    passes: {images: [{galleryImages: [{galleryName: golden, imageName: web, version: 1.2.0}]}]}
  - type: index/statefulNodeAzure
    parameters: {images: ["golden:web"]}
    fails: {image: {customImages: [{customImageResourceGroupName: scratch, name: web}]}}
    path: image.customImages[0]
    passes: {image: {customImages: [{customImageResourceGroupName: golden, name: web}]}}
  - type: index/elastigroupAzureV3
    parameters: {images: ["golden:web"]}
    passes: {images: [{customs: [{resourceGroupName: golden, imageName: web}]}]}
  - type: index/elastigroupAzureV3
    parameters: {images: ["Debian:debian-12:12-gen2:latest"]}
    fails: {images: [{marketplaces: [{publisher: Debian, offer: debian-11, sku: 11-gen2, version: latest}]}]}
    path: images[0].marketplaces[0]
    passes: {images: [{marketplaces: [{publisher: Debian, offer: debian-12, sku: 12-gen2, version: latest}]}]}
  - type: index/statefulNodeAzure
    parameters: {images: ["Debian:debian-12:12-gen2:latest"]}
    passes: {image: {marketplaceImages: [{publisher: Debian, offer: debian-12, sku: 12-gen2, version: latest}]}}
