# What LLVM's wait insertion does not tell.

# The counters of buffer instructions that it does not follow. One that is neither here nor in corrections.yaml has
# unknown counters.
untracked:
  buffer_wbl2:
    values: [vmcnt]
    source: "LLVM 22 AMDGPUUsage, Memory Model GFX90A and GFX942: the s_waitcnt vmcnt(0) that must follow buffer_wbl2"

# The maxima of counters that it never counts on.
max_counts:
  values: {asynccnt: 63, tensorcnt: 63}
  source: "CDNA 5 ISA guide, 5.7.1"
