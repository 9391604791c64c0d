FROM gcr.io/oss-fuzz-base/base-builder-rust
COPY . $SRC/diff2048
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/diff2048
