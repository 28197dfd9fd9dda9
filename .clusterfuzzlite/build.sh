#!/bin/bash
# Run from the root of the checkout, with CXX, CXXFLAGS, LIB_FUZZING_ENGINE, WORK and OUT set.
set -eu

# The targets run in another image, so GMP is linked statically; the other libraries are used as headers.
cmake -S . -B "$WORK/gridcheck" -G Ninja -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$CXXFLAGS" -DGRIDCHECK_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" \
  -DGRIDCHECK_GMP="$("$CXX" -print-file-name=libgmp.a)"
cmake --build "$WORK/gridcheck" --parallel "$(nproc)"

for dictionary in fuzz/dictionaries/*.dict; do
  name=$(basename "$dictionary" .dict)
  cp "$WORK/gridcheck/bin/fuzz_$name" "$OUT/"
  cp "$dictionary" "$OUT/fuzz_$name.dict"
  zip --quiet --junk-paths "$OUT/fuzz_${name}_seed_corpus.zip" "corpus/$name"/*
done
