id: allowed-images
category: governance
severity: high
summary: Instances must boot from the team's approved images.
why: >-
  An unknown image may be unpatched or hostile. The rule does nothing until images is filled in, and then holds for
  every cloud. On Azure a marketplace image is matched as publisher:offer:sku:version, a gallery image as
  gallery:image:version, and a custom one as resourceGroup:name. An image that is inherited or imported is not judged.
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
    passes: {imageId: ami-0a1b2c3d}
    undecided: {imageId: $unknown}
  - {type: aws/oceanLaunchSpec, parameters: {images: [ami-0a1b2c3d]}, fails: {images: [{imageId: ami-4e5f6a7b}]}, passes: {}}
  - type: gke/oceanLaunchSpec
    parameters: {images: ["*/shop-images/*"]}
    fails: {sourceImage: projects/other/global/images/node}
    passes: {sourceImage: projects/shop-images/global/images/node}
  - type: index/statefulNodeAzure
    parameters: {images: ["canonical:ubuntu-24_04-lts:*"]}
    fails: {image: {marketplaceImages: [{publisher: Canonical, offer: UbuntuServer, sku: 18.04-LTS, version: latest}]}}
    passes: {image: {marketplaceImages: [{publisher: Canonical, offer: ubuntu-24_04-lts, sku: server, version: latest}]}}
  - type: index/elastigroupAzureV3
    parameters: {images: ["golden:*"]}
    fails: {images: [{customs: [{resourceGroupName: scratch, imageName: web}]}]}
    passes: {images: [{galleryImages: [{galleryName: golden, imageName: web, version: 1.2.0}]}]}
