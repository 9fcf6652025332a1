appId: tilewright.editor
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
  output: installers
icon: resources/icon.png
publish: null
npmRebuild: false

files:
  - out/main
  - out/preload
  - out/renderer
  - resources/icon.png
  - tilesets
  - '!node_modules/**/*.{ts,cts,mts,map}'

# The workers, all that they import, and the file that says they are ES modules. See src/main/paths.ts.
asarUnpack:
  - out/main/**
  - node_modules/**
  - package.json

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true

linux:
  # A deb also needs a home page and a maintainer, which the workflow takes from its repository.
  target: AppImage
  category: Graphics
  syncDesktopName: true
  fileAssociations:
    - ext: tileset.json
      description: Tilewright tileset
      mimeType: application/x-tilewright+json
toolsets:
  # The static runtime. The default one needs libfuse2, and turns Chromium's sandbox off.
  appimage: 1.0.3

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.graphics-design
  # Signed ad hoc, since Apple silicon runs nothing unsigned. The hardened runtime needs a certificate.
  identity: '-'
  hardenedRuntime: false
  # macOS sees only the last extension, so this lists us under Open With and claims nothing.
  fileAssociations:
    - ext: json
      name: JSON file
      rank: Alternate

# No association: Windows sees only the last extension too, and the installer would take all of .json.
win:
  target: nsis
nsis:
  oneClick: false
