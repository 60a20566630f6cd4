# The WebAssembly toolchain, and the libraries built with it.
declare -r PORT=web EMSCRIPTEN_VERSION=3.1.58
source scripts/ports/recipe.sh

set_up_emscripten() {
    conda_tools emscripten "emscripten=$EMSCRIPTEN_VERSION"
    # Qt looks for the layout of Emscripten's own installer.
    export EMSDK=$WORK/emsdk EMSDK_PYTHON=/usr/bin/python3
    mkdir -p "$EMSDK"
    ln -sfn "$CACHE/emscripten/lib/emscripten-$EMSCRIPTEN_VERSION" "$EMSDK/emscripten"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/emscripten'" >"$EMSDK/.emscripten"
    PATH=$EMSDK/emscripten:$PATH
    CROSS_OPTIONS=("-DCMAKE_TOOLCHAIN_FILE=$EMSDK/emscripten/cmake/Modules/Platform/Emscripten.cmake")
    C_COMPILER=(emcc -Os)
    ARCHIVER=emar
}

# The page unpacks its own files, since a plain static server sends them as they are.
build_unpacker() {
    cmake_library xz-utils -DCMAKE_BUILD_TYPE=Release -DXZ_THREADS=no -DXZ_SANDBOX=no -DXZ_{NLS,DOC}=OFF -DBUILD_TESTING=OFF \
        -DXZ_TOOL_{XZ,XZDEC,LZMADEC,LZMAINFO,SCRIPTS}=OFF -DXZ_ENCODERS= "-DXZ_DECODERS=lzma1;lzma2" -DXZ_CHECKS=crc32 -DXZ_MICROLZMA_ENCODER=OFF
    unless_done "$WORK/stamps/unpacker" "$(<"$SOURCES/xz-utils.stamp")" emcc -O2 "$PREFIX/lib/liblzma.a" --no-entry \
        -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_lzma_stream_buffer_decode,_malloc -o "$WORK/unpacker.wasm"
}

# Formulas use only the upright, bold and italic alphabets and the common operators: under half of the math font.
trim_math_font() {
    need libharfbuzz-bin
    local -r font=/usr/share/texmf/fonts/opentype/public/lm-math/latinmodern-math.otf ranges=0-22FF,1D400-1D467,1D6FC-1D71B
    unless_done "$WORK/stamps/math-font" "$ranges $(sha256sum <$font)" \
        hb-subset "$font" "--unicodes=$ranges" --no-hinting --layout-features='*' --name-IDs='*' --output-file="$WORK/math.otf"
}

# Inter's alternate glyphs, and the features that select them, are never used. Without subroutines it packs smaller.
trim_text_fonts() {
    local weight
    for weight in Regular SemiBold; do
        hb-subset "/usr/share/fonts/opentype/inter/Inter-$weight.otf" --unicodes=0-DFFF,F900-1FFFF --name-IDs='*' --notdef-outline \
            --desubroutinize --layout-features-=calt,frac,numr,dnom --output-file="$WORK/Inter-$weight.otf"
    done
}

build_web_libraries() {
    local -a off
    mapfile -t off < <(features_off thread network testlib printsupport sessionmanager mimetype timezone gif ico \
        imageformat_bmp imageformat_ppm imageformat_xbm calendarwidget datetimeedit syntaxhighlighter filedialog \
        filesystemmodel fscompleter filesystemwatcher treewidget treeview inputdialog whatsthis)
    build_qt -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten -DBUILD_SHARED_LIBS=OFF -DINPUT_opengl=no -DFEATURE_wasm_exceptions=ON \
        "${off[@]}"
    build_small_libraries
    build_unpacker
    trim_math_font
    trim_text_fonts
    python3 scripts/ports/trim_catalogues.py "$SOURCES/qt6-translations/translations" "$WORK/translations"
}
