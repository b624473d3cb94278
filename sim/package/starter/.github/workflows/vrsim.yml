# Fails when a scenario no longer plays as its golden file says.
# Set the repository's variables VRSIM_GIT_URL and, to pin a version, VRSIM_REF.
name: vrsim
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      VRSIM_GIT_URL: ${{ vars.VRSIM_GIT_URL }}
      VRSIM_REF: ${{ vars.VRSIM_REF }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: bash ci/install-vrsim "$VRSIM_GIT_URL" "$VRSIM_REF"
      - run: vrsim check scenarios --junit vrsim-report.xml
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: vrsim-report
          path: vrsim-report.xml
