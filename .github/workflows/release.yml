# A tag such as v1.2.3 makes a release with a binary and an image for amd64 and for arm64. If the
# repository variable IMAGE names one in GitHub's container registry, the image is pushed there too.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  build:
    needs: check
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build the image
        run: docker build --tag "ttt-bot:$GITHUB_REF_NAME-$ARCH" .
      - name: Check that it is the tagged version, and plays
        run: |
          image="ttt-bot:$GITHUB_REF_NAME-$ARCH"
          test "$(docker run --rm "$image" --version)" = "ttt ${GITHUB_REF_NAME#v}"
          echo '1 1' | docker run --rm -i "$image" play | grep 'The bot played'
      - name: Pack the image, and the binary that is in it
        run: |
          image="ttt-bot:$GITHUB_REF_NAME-$ARCH"
          mkdir dist
          docker cp "$(docker create "$image"):/usr/local/bin/ttt" ttt
          cp src/picture/font/LICENSE LICENSE-font
          tar -czf "dist/ttt-$GITHUB_REF_NAME-linux-$ARCH.tar.gz" ttt README.md LICENSE LICENSE-font
          docker save "$image" | gzip > "dist/image-$GITHUB_REF_NAME-$ARCH.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.arch }}
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      IMAGE: ${{ vars.IMAGE }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Make the release
        run: |
          sha256sum -- *.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes -- *.tar.gz SHA256SUMS
      - name: Push the image
        if: env.IMAGE != ''
        run: |
          echo "$GH_TOKEN" | docker login "${IMAGE%%/*}" --username "$GITHUB_ACTOR" --password-stdin
          for arch in amd64 arm64; do
            docker load --input "image-$GITHUB_REF_NAME-$arch.tar.gz"
            docker tag "ttt-bot:$GITHUB_REF_NAME-$arch" "$IMAGE:$GITHUB_REF_NAME-$arch"
            docker push "$IMAGE:$GITHUB_REF_NAME-$arch"
          done
          docker buildx imagetools create --tag "$IMAGE:$GITHUB_REF_NAME" --tag "$IMAGE:latest" \
            "$IMAGE:$GITHUB_REF_NAME-amd64" "$IMAGE:$GITHUB_REF_NAME-arm64"
