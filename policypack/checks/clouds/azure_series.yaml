# Azure's VM series. A series is a size's name without its prefix and vCPUs: ds_v5 for Standard_D4s_v5.
# The facts are CpuArchitectureType and PremiumIO from Azure's Resource SKUs API, for 1,467 sizes in August 2026, as
# recorded under data/ in github.com/DarrenJohns/djtools-azure-vm-sku-locator. All sizes of a series agree there.
arm64: >-
  bpls_v2 bps_v2 bpts_v2 dpds_v5 dpds_v6 dplds_v5 dplds_v6 dpls_v5 dpls_v6 dps_v5 dps_v6 epds_v5 epds_v6 eps_v5 eps_v6
  ndisr_gb300_v6 ndisr_ndr_gb200_v6
x86_64: >-
  bals_v2 bas_v2 bats_v2 bls bls_v2 bms bs bs_v2 bts_v2 dads_v5 dads_v6 dads_v7 dalds_v6 dalds_v7 dals_v6 dals_v7
  das_v4 das_v5 das_v6 das_v7 dc_v2 dcads_cc_v5 dcads_v5 dcads_v6 dcas_cc_v5 dcas_v5 dcas_v6 dcds_v3 dceds_v6 dces_v6
  dcs_v2 dcs_v3 dds_v4 dds_v5 dds_v6 dds_v7 dlds_v5 dlds_v6 dlds_v7 dls_v5 dls_v6 dls_v7 dnds_v6 dnlds_v6 dnls_v6
  dns_v6 ds ds_v2 ds_v3 ds_v4 ds_v5 ds_v6 ds_v7 eads_v5 eads_v6 eads_v7 eas_v4 eas_v5 eas_v6 eas_v7 ebds_v5 ebs_v5
  ecads_cc_v5 ecads_v5 ecads_v6 ecas_cc_v5 ecas_v5 ecas_v6 eceds_v6 eces_v6 eciads_v5 ecias_v5 eds_v4 eds_v5 eds_v6
  eds_v7 eiads_v5 eias_v4 eias_v5 eibds_v5 eibs_v5 eids_v4 eids_v5 eids_v6 eis_v4 eis_v5 eis_v6 ends_v6 ens_v6 es_v3
  es_v4 es_v5 es_v6 es_v7 fads_v7 falds_v7 fals_v6 fals_v7 famds_v7 fams_v6 fams_v7 fas_v6 fas_v7 fs fs_v2 fxmds
  fxmds_v2 fxms_v2 gs hbrs_v2 hbrs_v3 hbrs_v4 hbrs_v5 hcrs hxrs laos_v4 las_v3 las_v4 ls ls_v2 ls_v3 ls_v4 m mbds_1_v3
  mbds_2_v3 mbds_3_v3 mbds_4_v3 mbds_v3 mbs_v3 mdms_v2 mds_10_v3 mds_12_v3 mds_1_v3 mds_2_v3 mds_3_v3 mds_4_v3
  mds_6_v3 mds_8_v3 mds_9_v3 mds_v2 mds_v3 midms_v2 mids_16_v3 mids_v2 mims_v2 mis_16_v3 mis_v2 mls mm mms mms_v2 ms
  ms_10_v2 ms_10_v3 ms_12_v3 ms_1_v3 ms_2_v3 ms_3_v3 ms_4_v3 ms_6_v3 ms_8_v2 ms_8_v3 ms_9_v2 ms_9_v3 ms_v2 ms_v3 mts
  ncadis_h100_v5 ncads_a100_v4 ncads_a10_v4 ncads_h100_v5 ncas_t4_v3 nccads_h100_v5 ncds_xl_rtxpro6000bse_v6
  nclds_xl_rtxpro6000bse_v6 ncrs_v3 ncs_v3 ndamsr_a100_v4 ndasr_v4 ndis_mi300x_v5 ndisr_h100_v5 ndisr_h200_v5
  ndisr_mi300x_v5 ndrs_v2 ngadms_v620_v1 ngads_v620_v1 nps nvadms_a10_v5 nvads_a10_v5 nvads_v710_v5 nvas_v4 nvs_v2
  nvs_v3 pbs
x86_64_without_premium_storage: >-
  a_v2 am_v2 d d_v2 d_v3 d_v4 d_v5 da_v4 dd_v4 dd_v5 e_v3 e_v4 e_v5 ea_v4 ed_v4 ed_v5 ei_v5 eid_v5 f g
