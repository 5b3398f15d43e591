# Builds and smoke-tests the installers. This workflow has not been run yet: see docs/installing.md.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that Qt's wheels allow: a bundle runs only where the C library is as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build and try the Linux packages
        if: runner.os == 'Linux'
        run: .ci/run bundle

      - name: Build, install and try the Windows setup program
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          choco install innosetup --version 6.4.3 --allow-downgrade --no-progress
          python packaging/build.py
          $target = "$env:RUNNER_TEMP\RulesPal"
          Start-Process -Wait (Get-Item dist\*-setup.exe) "/VERYSILENT", "/CURRENTUSER", "/DIR=$target"
          python packaging/smoke_test.py "$target\rulespal.exe"

      - name: Build and try the macOS app
        if: runner.os == 'macOS'
        run: |
          python packaging/build.py
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          python packaging/smoke_test.py "$RUNNER_TEMP/volume/RulesPal.app/Contents/MacOS/rulespal"

      - uses: actions/upload-artifact@v4
        with:
          name: rulespal-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg
