# What device discovery and the lookup of products need to know beyond products.yaml. An entry that matches nothing
# there stops the build.

# Words that a user may leave out of a product's name.
brand_words: [Instinct, Radeon, Ryzen, AI, PRO, RX]

# The cards that the driver can divide into partitions. A KFD node with one of these PCI device IDs and only some of the
# card's XCCs is a partition. Only physical functions belong here: a virtual function has fewer XCCs too, without being
# a partition to its own kernel.
#
# An entry names its `product`, whose dies are the XCCs and which must list the same IDs. A card that products.yaml
# lacks gives its `xccs` instead.
divisible_cards:
  - {product: "Instinct MI300A", pci_device_ids: [0x74a0], source: "libdrm, amdgpu.ids"}
  - {product: "Instinct MI300X", pci_device_ids: [0x74a1, 0x74a9], source: "libdrm, amdgpu.ids"}
  - {product: "Instinct MI325X", pci_device_ids: [0x74a5], source: "libdrm, amdgpu.ids"}
  - {product: "Instinct MI350X", pci_device_ids: [0x75a0], source: "libdrm, amdgpu.ids"}
  - {product: "Instinct MI355X", pci_device_ids: [0x75a3], source: "libdrm, amdgpu.ids"}
  - xccs: 4
    pci_device_ids: [0x74a2, 0x74a8]
    source: >-
      Instinct MI308X and MI308X HF in libdrm, amdgpu.ids. The MI308X recorded in ROCm/k8s-device-plugin ed764684 has
      four partitions of one XCC.
