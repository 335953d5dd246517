# Cards and APUs. The fields are described in lib/model/fields/product.hpp.
#
# Figures: the ROCm documentation, "GPU hardware specifications". They cover the whole product, so both dies of an MI250.
# Left out: the memory of the RX 9070 GRE, because the 16 GiB given there is in doubt.
# Corrected: the W5500 has 2 MiB of L2, as the navi14 table of Linux's kfd_crat.c says, not the 4 given there.
# The gfx906 cards keep the documented 4 MiB, although that file's vega20 table has 8.
# PCI device IDs: libdrm's amdgpu.ids.

- {name: "Instinct MI355X", processor: gfx950, compute_units: 256, dies: 8,
   memory_gib: 288, vector_cache_kib_per_cu: 32, l2_mib: 32, l3_mib: 256, pci_device_ids: [0x75a3, 0x75b3]}
- {name: "Instinct MI350X", processor: gfx950, compute_units: 256, dies: 8,
   memory_gib: 288, vector_cache_kib_per_cu: 32, l2_mib: 32, l3_mib: 256, pci_device_ids: [0x75a0, 0x75b0]}

- {name: "Instinct MI325X", processor: gfx942, compute_units: 304, dies: 8,
   memory_gib: 256, vector_cache_kib_per_cu: 32, l2_mib: 32, l3_mib: 256, pci_device_ids: [0x74a5]}
- {name: "Instinct MI300X", processor: gfx942, compute_units: 304, dies: 8,
   memory_gib: 192, vector_cache_kib_per_cu: 32, l2_mib: 32, l3_mib: 256, pci_device_ids: [0x74a1, 0x74a9, 0x74b5, 0x74bd]}
- {name: "Instinct MI300A", processor: gfx942, compute_units: 228, dies: 6, integrated: true,
   memory_gib: 128, vector_cache_kib_per_cu: 32, l2_mib: 24, l3_mib: 256, pci_device_ids: [0x74a0]}

- {name: "Instinct MI250X", processor: gfx90a, compute_units: 220, dies: 2, devices: 2,
   memory_gib: 128, vector_cache_kib_per_cu: 16, l2_mib: 16}
- {name: "Instinct MI250", processor: gfx90a, compute_units: 208, dies: 2, devices: 2,
   memory_gib: 128, vector_cache_kib_per_cu: 16, l2_mib: 16}
- {name: "Instinct MI210", processor: gfx90a, compute_units: 104,
   memory_gib: 64, vector_cache_kib_per_cu: 16, l2_mib: 8, pci_device_ids: [0x740f]}

- {name: "Instinct MI100", processor: gfx908, compute_units: 120,
   memory_gib: 32, vector_cache_kib_per_cu: 16, l2_mib: 8}

- {name: "Instinct MI60", processor: gfx906, compute_units: 64,
   memory_gib: 32, vector_cache_kib_per_cu: 16, l2_mib: 4}
- {name: "Instinct MI50 (32GB)", processor: gfx906, compute_units: 60,
   memory_gib: 32, vector_cache_kib_per_cu: 16, l2_mib: 4}
- {name: "Instinct MI50 (16GB)", processor: gfx906, compute_units: 60,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4}

- {name: "Instinct MI25", processor: gfx900, compute_units: 64,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4}

- {name: "Instinct MI8", processor: gfx803, compute_units: 64,
   memory_gib: 4, vector_cache_kib_per_cu: 16, l2_mib: 2}

- {name: "Instinct MI6", processor: gfx803, compute_units: 36,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 2}

- {name: "Radeon AI PRO R9700S", processor: gfx1201, compute_units: 64,
   memory_gib: 32, vector_cache_kib_per_cu: 32, l2_mib: 8, l3_mib: 64}
- {name: "Radeon AI PRO R9700", processor: gfx1201, compute_units: 64,
   memory_gib: 32, vector_cache_kib_per_cu: 32, l2_mib: 8, l3_mib: 64}
- {name: "Radeon AI PRO R9600D", processor: gfx1201, compute_units: 48,
   memory_gib: 32, vector_cache_kib_per_cu: 32, l2_mib: 8, l3_mib: 48}

- {name: "Radeon PRO V710", processor: gfx1101, compute_units: 54,
   memory_gib: 28, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 56}
- {name: "Radeon PRO W7900 Dual Slot", processor: gfx1100, compute_units: 96,
   memory_gib: 48, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 96}
- {name: "Radeon PRO W7900", processor: gfx1100, compute_units: 96,
   memory_gib: 48, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 96}
- {name: "Radeon PRO W7800 48GB", processor: gfx1100, compute_units: 70,
   memory_gib: 48, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 96}
- {name: "Radeon PRO W7800", processor: gfx1100, compute_units: 70,
   memory_gib: 32, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 64}
- {name: "Radeon PRO W7700", processor: gfx1101, compute_units: 48,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 64}

- {name: "Radeon RX 9070 XT", processor: gfx1201, compute_units: 64,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 8, l3_mib: 64}
- {name: "Radeon RX 9070 GRE", processor: gfx1201, compute_units: 48,
   vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 48}
- {name: "Radeon RX 9070", processor: gfx1201, compute_units: 56,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 8, l3_mib: 64}
- {name: "Radeon RX 9060 XT LP", processor: gfx1200, compute_units: 32,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 32}
- {name: "Radeon RX 9060 XT", processor: gfx1200, compute_units: 32,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 32}
- {name: "Radeon RX 9060", processor: gfx1200, compute_units: 28,
   memory_gib: 8, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 32}
- {name: "Radeon RX 9050", processor: gfx1200, compute_units: 16,
   memory_gib: 8, vector_cache_kib_per_cu: 32, l2_mib: 2, l3_mib: 32}
- {name: "Radeon RX 9050 (4GB)", processor: gfx1200, compute_units: 16,
   memory_gib: 4, vector_cache_kib_per_cu: 32, l2_mib: 2, l3_mib: 16}

- {name: "Radeon RX 7900 XTX", processor: gfx1100, compute_units: 96,
   memory_gib: 24, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 96}
- {name: "Radeon RX 7900 XT", processor: gfx1100, compute_units: 84,
   memory_gib: 20, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 80}
- {name: "Radeon RX 7900 GRE", processor: gfx1100, compute_units: 80,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 6, l3_mib: 64}
- {name: "Radeon RX 7800 XT", processor: gfx1101, compute_units: 60,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 64}
- {name: "Radeon RX 7700", processor: gfx1101, compute_units: 40,
   memory_gib: 16, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 64}
- {name: "Radeon RX 7700 XT", processor: gfx1101, compute_units: 54,
   memory_gib: 12, vector_cache_kib_per_cu: 32, l2_mib: 4, l3_mib: 48}
- {name: "Radeon RX 7600", processor: gfx1102, compute_units: 32,
   memory_gib: 8, vector_cache_kib_per_cu: 32, l2_mib: 2, l3_mib: 32}
- {name: "Ryzen 7 7840U (Radeon 780M)", processor: gfx1103, compute_units: 12, integrated: true,
   vector_cache_kib_per_cu: 32, l2_mib: 2}
- {name: "Ryzen 9 270 (Radeon 780M)", processor: gfx1103, compute_units: 12, integrated: true,
   vector_cache_kib_per_cu: 32, l2_mib: 2}

- {name: "Ryzen AI 9 HX 375 (Radeon 890M)", processor: gfx1150, compute_units: 16, integrated: true,
   vector_cache_kib_per_cu: 32, l2_mib: 2}
- {name: "Ryzen AI Max+ PRO 395 (Radeon 8060S)", processor: gfx1151, compute_units: 40, integrated: true,
   vector_cache_kib_per_cu: 32, l2_mib: 2, l3_mib: 32}
- {name: "Ryzen AI 7 350 (Radeon 860M)", processor: gfx1152, compute_units: 8, integrated: true,
   vector_cache_kib_per_cu: 32, l2_mib: 1}

- {name: "Radeon PRO W6800", processor: gfx1030, compute_units: 60,
   memory_gib: 32, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}
- {name: "Radeon PRO W6600", processor: gfx1032, compute_units: 28,
   memory_gib: 8, vector_cache_kib_per_cu: 16, l2_mib: 2, l3_mib: 32}
- {name: "Radeon PRO V620", processor: gfx1030, compute_units: 72,
   memory_gib: 32, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}

- {name: "Radeon Pro W5500", processor: gfx1012, compute_units: 22,
   memory_gib: 8, vector_cache_kib_per_cu: 16, l2_mib: 2}

- {name: "Radeon Pro VII", processor: gfx906, compute_units: 60,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4}

- {name: "Radeon RX 6950 XT", processor: gfx1030, compute_units: 80,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}
- {name: "Radeon RX 6900 XT", processor: gfx1030, compute_units: 80,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}
- {name: "Radeon RX 6800 XT", processor: gfx1030, compute_units: 72,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}
- {name: "Radeon RX 6800", processor: gfx1030, compute_units: 60,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4, l3_mib: 128}
- {name: "Radeon RX 6750 XT", processor: gfx1031, compute_units: 40,
   memory_gib: 12, vector_cache_kib_per_cu: 16, l2_mib: 3, l3_mib: 96}
- {name: "Radeon RX 6700 XT", processor: gfx1031, compute_units: 40,
   memory_gib: 12, vector_cache_kib_per_cu: 16, l2_mib: 3, l3_mib: 96}
- {name: "Radeon RX 6700", processor: gfx1031, compute_units: 36,
   memory_gib: 10, vector_cache_kib_per_cu: 16, l2_mib: 3, l3_mib: 80}
- {name: "Radeon RX 6650 XT", processor: gfx1032, compute_units: 32,
   memory_gib: 8, vector_cache_kib_per_cu: 16, l2_mib: 2, l3_mib: 32}
- {name: "Radeon RX 6600 XT", processor: gfx1032, compute_units: 32,
   memory_gib: 8, vector_cache_kib_per_cu: 16, l2_mib: 2, l3_mib: 32}
- {name: "Radeon RX 6600", processor: gfx1032, compute_units: 28,
   memory_gib: 8, vector_cache_kib_per_cu: 16, l2_mib: 2, l3_mib: 32}

- {name: "Radeon VII", processor: gfx906, compute_units: 60,
   memory_gib: 16, vector_cache_kib_per_cu: 16, l2_mib: 4}
