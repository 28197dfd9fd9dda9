FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/gridcheck
WORKDIR $SRC/gridcheck
# The image brings its own clang and libc++.
RUN ci/install build
COPY .clusterfuzzlite/build.sh $SRC/
