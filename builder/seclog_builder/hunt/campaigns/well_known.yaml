# What every Windows system has in common, and projection therefore keeps. Built-in accounts and
# SIDs, loopback and public addresses need no list: they are never taken for identities.

# Every GUID in these fields names a right, a class, a layer or an audit category.
guid_fields: [
  Properties, ObjectType, AccessList, AccessReason, SubcategoryGuid, LayerKey, SubLayerKey,
  CalloutKey, ProviderKey, Conditions, ClassId, AttributeValue, updateGuid, serviceGuid,
]

# A GUID that follows one of these, with or without a brace, names a COM class or the like.
guid_prefixes: [
  'CLSID\', 'AppID\', 'Interface\', 'TypeLib\', 'Processid:', 'CLSID', 'ClassId>', 'Control\Class\',
  'DeviceClasses\', 'Properties\', 'UserAssist\', 'Count\', 'Extensions\Cached\', 'extensionGuid="',
  'GPExtensions\', 'Extension-List\', 'FolderDescriptions\', 'EnabledDenyGP\', 'Publishers\', '::',
  'subcategory:', '[Guid]''', 'Guid("',
]

guids:
  - 00000000-0000-0000-0000-000000000000  # none
  - 00000000-0000-0000-ffff-ffffffffffff  # the local machine's device container
  - 1ac14e77-02e7-4e5d-b744-2eb1ae5198b7  # known folder: System
  - d65231b0-b2f1-4857-a4ce-a8e7c6ea7d27  # known folder: SystemX86
  - f38bf404-1d43-42f2-9305-67de0b28fc23  # known folder: Windows
  - 6d809377-6af0-444b-8957-a3773f02200e  # known folder: ProgramFilesX64
  - 7c5a40ef-a0fb-4bfc-874a-c0f2e0b9fa8e  # known folder: ProgramFilesX86
  - 31b2f340-016d-11d2-945f-00c04fb984f9  # Default Domain Policy
  - 6ac1786c-016f-11d2-945f-00c04fb984f9  # Default Domain Controllers Policy
  - 35378eac-683f-11d2-a89a-00c04fbbcfa2  # registry policy extension
  - 827d319e-6eac-11d2-a4ea-00c04f79f83a  # security policy extension
  - 1131f6aa-9c07-11d1-f79f-00c04fc2dcd2  # DS-Replication-Get-Changes
  - 1131f6ad-9c07-11d1-f79f-00c04fc2dcd2  # DS-Replication-Get-Changes-All
  - 89e95b76-444d-4c62-991a-0facbeda640c  # DS-Replication-Get-Changes-In-Filtered-Set
  - 19195a5b-6da0-11d0-afd3-00c04fd930c9  # the domainDNS class
  - 9ba05972-f6a8-11cf-a442-00a0c90a8f39  # ShellWindows
  - c08afd90-f2a1-11d1-8455-00a0c91f3880  # ShellBrowserWindow
  - 49b2791a-b1ae-4c90-9b8e-e860ba07f889  # MMC20.Application
  - 3e5fc7f9-9a51-4367-9063-a120244fbec7  # CMSTPLUA
  - 3808876b-c176-4e48-b7ae-04046e6cc752  # shadow copy storage
  - b5946137-7b9f-4925-af80-51abd60b20d5  # the system's shadow copy provider
  - d68ddc3a-831f-4fae-9e44-da132c1acf46  # Defender in Security Center
  - 56eb18f8-b008-4cbd-b6d2-8c97fe7e9062  # Edge in its updater
  - 5828227c-20cf-4408-b73f-73ab70b8849f  # the RDP terminal class

hashes:
  - 31d6cfe0d16ae931b73c59d7e0c089c0  # NT, of the empty password
  - aad3b435b51404eeaad3b435b51404ee  # LM, of the empty password
