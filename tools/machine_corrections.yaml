# What tools/machine_tables.py adds to its sources, or changes in them. Run it again after an edit here.
#
# facts:             applied in order. `families` are globs, `set` gives fields of `Machine`, `remove` takes items out of
#                    them, and `add` names types that no source has.
# images:            the architecture and generation of Azure marketplace images. An image that is listed can block.
# in_first_release:  the families that release 0.1.0 knew. What any other family blocks is marked as new. Never edit it.
aws:
  facts:
    # botocore still names these, but no region offers them in either record of DescribeInstanceTypes.
    - {families: cc1 cc2 cg1 cr1 dl1 f1 g2 g3 g3s hi1 hs1 p2 p3, set: {is_retired: true, architectures: [x86_64]}}
    # These lack facts on some size. A "g" after the generation stands for Graviton.
    - {families: i3 u7ib-12tb u7inh-32tb u-*, set: {architectures: [x86_64]}}
    - {families: m9g m9gd, set: {architectures: [arm64]}}
    # EC2's API has no category, but the first letters of a family's name stand for one.
    - {families: "a[0-9]* m[0-9]* mac* t[0-9]*", set: {categories: [general_purpose]}}
    - {families: "c[0-9]*", set: {categories: [compute_optimized]}}
    - {families: "r[0-9]* u* x[0-9]* z[0-9]*", set: {categories: [memory_optimized]}}
    - {families: "d[0-9]* h[0-9]* i[0-9]* i[ms][0-9]*", set: {categories: [storage_optimized]}}
    - {families: "dl* f[0-9]* g* inf* p[0-9]* trn* vt*", set: {categories: [accelerated_computing]}}
    # Spot may count their accelerators as GPUs.
    - {families: "dl* f[0-9]* inf* trn* vt*", set: {gpus: null}}
  in_first_release: >-
    a1 c1 c3 c4 c5 c5a c5ad c5d c5n c6a c6g c6gd c6gn c6i c6id c6in c7a c7g c7gd c7gn c7i c7i-flex c8a c8g c8gb c8gd
    c8gn c8i c8i-flex c8ib c8id c8in c8ine c9g c9gd cc1 cc2 cg1 cr1 d2 d3 d3en dl1 dl2q f1 f2 g2 g3 g3s g4ad g4dn g5
    g5g g6 g6e g6f g7 g7e gr6 gr6f h1 hi1 hpc6a hpc6id hpc7a hpc7g hpc8a hs1 i2 i3 i3en i4g i4i i7i i7ie i8g i8ge i9g
    i9ge im4gn inf1 inf2 is4gen m1 m2 m3 m4 m5 m5a m5ad m5d m5dn m5n m5zn m6a m6g m6gd m6i m6id m6idn m6in m7a m7g
    m7gd m7i m7i-flex m8a m8azn m8g m8gb m8gd m8gn m8i m8i-flex m8ib m8id m8idb m8idn m8in m8ine m9g m9gd p2 p3 p3dn
    p4d p4de p5 p5e p5en r3 r4 r5 r5a r5ad r5b r5d r5dn r5n r6a r6g r6gd r6i r6id r6idn r6in r7a r7g r7gd r7i r7iz r8a
    r8g r8gb r8gd r8gn r8i r8i-flex r8ib r8id r8idb r8idn r8in r9g r9gd t1 t2 t3 t3a t4g t8i t9g trn1 trn1n trn2 trn2u
    trn3 vt1 x1 x1e x2gd x2idn x2iedn x2iezn x8aedz x8g x8i x9g x9gd z1d

azure:
  facts:
    # articles/virtual-machines/sizes/retirement/ in MicrosoftDocs/azure-compute-docs has a page for each but the H
    # series, whose notice is in azure-deprecation/gists. The Resource SKUs API no longer lists any of them.
    - families: a h hm hmr hr hbrs nc ncr ncs_v2 ncrs_v2 nds ndrs nv
      add: >-
        standard_a1 standard_h8 standard_h8m standard_h16mr standard_h16r standard_hb60rs standard_nc6 standard_nc24r
        standard_nc6s_v2 standard_nc24rs_v2 standard_nd6s standard_nd24rs standard_nv6
      set: {is_retired: true}
    # retired-sizes-list.md in that folder: NCv3 ended in September 2025, and NVv3 and NVv4 in September 2026.
    - {families: ncs_v3 ncrs_v3 nvs_v3 nvas_v4, set: {is_retired: true}}
    # The names that the Dav4 and Eav4 series had in preview.
    - families: da_v3 das_v3 ea_v3 eas_v3
      add: standard_d2a_v3 standard_d2as_v3 standard_e2a_v3 standard_e2as_v3
    # articles/virtual-machines/trusted-launch.md in the same repository. It also names the categories.
    - {families: dps_v5 dpds_v5 dpls_v5 dplds_v5 ndasr_v4 ndamsr_a100_v4, set: {has_trusted_launch: false}}
    - {families: "a* b* d*", set: {categories: [generalpurpose]}}
    - {families: "f*", set: {categories: [computeoptimized]}}
    - {families: "e* m*", set: {categories: [memoryoptimized]}}
    - {families: "l*", set: {categories: [storageoptimized]}}
    - {families: "n[cdgv]*", set: {categories: [gpu]}}
    - {families: "h*", set: {categories: [highperformancecompute]}}
    # Spot may count the large sizes of these, D11 to D15, as memory optimized.
    - {families: d d_v2 ds ds_v2, set: {categories: [generalpurpose, memoryoptimized]}}
    # The larger of the cache and the local disk. Scaled from the sizes in pkg/fake/zz_generated.sku.southcentralus.go
    # of Azure/karpenter-provider-azure and in ddsv5-series.md of Azure's docs, so it is only ever used for advice.
    - {families: fs_v2, set: {ephemeral_gib_per_vcpu: 16}}
    - {families: ds_v3 es_v3 das_v4 eas_v4, set: {ephemeral_gib_per_vcpu: 25}}
    - families: dd_v5 dds_v4 dds_v5 dads_v5 dlds_v5 dpds_v5 dplds_v5 ed_v5 eds_v4 eds_v5 eads_v5 ebds_v5 epds_v5
      set: {ephemeral_gib_per_vcpu: 37.5}
    - {families: ds_v2, set: {ephemeral_gib_per_vcpu: 43}}
    - {families: dds_v6 dads_v6 dlds_v6 dalds_v6 dpds_v6 dplds_v6 eds_v6 eads_v6 epds_v6, set: {ephemeral_gib_per_vcpu: 55}}
  # From cli-ps-findimage.md in MicrosoftDocs/azure-compute-docs, and tests_e2e/test_suites/images.yml in
  # Azure/WALinuxAgent. They show the architecture. A generation of 0 means that they do not show that.
  images:
    canonical:0001-com-ubuntu-server-focal: {20_04-lts: [x86_64, 0]}
    canonical:ubuntuserver: {16.04-lts: [x86_64, 0], 18.04-lts: [x86_64, 0]}
    debian:debian-11: {"11": [x86_64, 0], 11-backports-gen2: [x86_64, 2]}
    microsoftwindowsserver:windowsserver:
      2016-datacenter: [x86_64, 0]
      2019-datacenter: [x86_64, 0]
      2022-datacenter-azure-edition: [x86_64, 0]
      2022-datacenter-azure-edition-core: [x86_64, 0]
    redhat:rhel: {8-lvm-gen2: [x86_64, 2], "8_10": [x86_64, 0], "9_5": [x86_64, 0], "10_0": [x86_64, 0]}
    suse:sles-15-sp3: {gen2: [x86_64, 2]}
    suse:sles-15-sp6-basic: {gen2: [x86_64, 2]}
  in_first_release: >-
    a_v2 am_v2 bals_v2 bas_v2 bats_v2 bls bls_v2 bms bpls_v2 bps_v2 bpts_v2 bs bs_v2 bts_v2 d d_v2 d_v3 d_v4 d_v5
    da_v4 dads_v5 dads_v6 dads_v7 dalds_v6 dalds_v7 dals_v6 dals_v7 das_v4 das_v5 das_v6 das_v7 dc_v2 dcads_cc_v5
    dcads_v5 dcads_v6 dcas_cc_v5 dcas_v5 dcas_v6 dcds_v3 dceds_v6 dces_v6 dcs_v2 dcs_v3 dd_v4 dd_v5 dds_v4 dds_v5
    dds_v6 dds_v7 dlds_v5 dlds_v6 dlds_v7 dls_v5 dls_v6 dls_v7 dnds_v6 dnlds_v6 dnls_v6 dns_v6 dpds_v5 dpds_v6
    dplds_v5 dplds_v6 dpls_v5 dpls_v6 dps_v5 dps_v6 ds ds_v2 ds_v3 ds_v4 ds_v5 ds_v6 ds_v7 e_v3 e_v4 e_v5 ea_v4
    eads_v5 eads_v6 eads_v7 eas_v4 eas_v5 eas_v6 eas_v7 ebds_v5 ebs_v5 ecads_cc_v5 ecads_v5 ecads_v6 ecas_cc_v5
    ecas_v5 ecas_v6 eceds_v6 eces_v6 eciads_v5 ecias_v5 ed_v4 ed_v5 eds_v4 eds_v5 eds_v6 eds_v7 ei_v5 eiads_v5 eias_v4
    eias_v5 eibds_v5 eibs_v5 eid_v5 eids_v4 eids_v5 eids_v6 eis_v4 eis_v5 eis_v6 ends_v6 ens_v6 epds_v5 epds_v6 eps_v5
    eps_v6 es_v3 es_v4 es_v5 es_v6 es_v7 f fads_v7 falds_v7 fals_v6 fals_v7 famds_v7 fams_v6 fams_v7 fas_v6 fas_v7 fs
    fs_v2 fxmds fxmds_v2 fxms_v2 g gs hbrs_v2 hbrs_v3 hbrs_v4 hbrs_v5 hcrs hxrs laos_v4 las_v3 las_v4 ls ls_v2 ls_v3
    ls_v4 m mbds_1_v3 mbds_2_v3 mbds_3_v3 mbds_4_v3 mbds_v3 mbs_v3 mdms_v2 mds_10_v3 mds_12_v3 mds_1_v3 mds_2_v3
    mds_3_v3 mds_4_v3 mds_6_v3 mds_8_v3 mds_9_v3 mds_v2 mds_v3 midms_v2 mids_16_v3 mids_v2 mims_v2 mis_16_v3 mis_v2
    mls mm mms mms_v2 ms ms_10_v2 ms_10_v3 ms_12_v3 ms_1_v3 ms_2_v3 ms_3_v3 ms_4_v3 ms_6_v3 ms_8_v2 ms_8_v3 ms_9_v2
    ms_9_v3 ms_v2 ms_v3 mts ncadis_h100_v5 ncads_a100_v4 ncads_a10_v4 ncads_h100_v5 ncas_t4_v3 nccads_h100_v5
    ncds_xl_rtxpro6000bse_v6 nclds_xl_rtxpro6000bse_v6 ncrs_v3 ncs_v3 ndamsr_a100_v4 ndasr_v4 ndis_mi300x_v5
    ndisr_gb300_v6 ndisr_h100_v5 ndisr_h200_v5 ndisr_mi300x_v5 ndisr_ndr_gb200_v6 ndrs_v2 ngadms_v620_v1 ngads_v620_v1
    nps nvadms_a10_v5 nvads_a10_v5 nvads_v710_v5 nvas_v4 nvs_v2 nvs_v3 pbs

gcp:
  facts:
    # The disk driver's map gives these persistent disks. GKE's autoscaler shows that they take only Hyperdisk.
    - {families: c4a n4, remove: {disk_types: [pd-balanced, pd-ssd]}}
    # The autoscaler files these shared-core types under N1, whose other facts are not theirs.
    - families: f1 g1
      remove: {disk_types: [local-ssd]}
      set: {local_ssd_counts: [], gpus: 0, gpu_types: null, architectures: null}
  in_first_release: a2 a3 a4 a4x c2 c2d c3 c3d c4 c4a c4d e2 f1 g1 g2 g4 h3 h4d m1 m2 m3 m4 n1 n2 n2d n4 n4a n4d t2a t2d z3
