# How the web and Windows packages get their libraries. A port sets PORT, sources this file after common.sh, and then
# fills in CROSS_OPTIONS, C_COMPILER and ARCHIVER.

declare -r CACHE=${ARCWISE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/arcwise}
declare -r SOURCES=$CACHE/sources WORK=$CACHE/$PORT PREFIX=$CACHE/$PORT/prefix PATCHES=$PWD/scripts/ports/patches
declare -r QT_VERSION=6.8.2
declare -a CROSS_OPTIONS=() C_COMPILER=()
declare ARCHIVER=

# Debian's release, and the upstream version. Debian's own revision is left free: it carries the security fixes, and a
# mirror keeps only the latest.
declare -rA PINNED=(
    [qt6-base]="trixie $QT_VERSION+dfsg"
    [qt6-svg]="trixie $QT_VERSION"
    [qt6-translations]="trixie $QT_VERSION"
    [qt6-3d]="bookworm 6.4.2+dfsg"
    [qcustomplot]="trixie 2.1.0+dfsg1"
    [zlib]="trixie 1:1.3.dfsg+really1.3.1"
    [libzip]="trixie 1.11.3"
    [libspng]="trixie 0.7.4"
    [cgif]="trixie 0.5.0"
    [libimagequant]="trixie 2.18.0"
    [libxlsxwriter]="trixie 1.2.1"
    [uchardet]="trixie 0.0.8"
    [glib2.0]="bookworm 2.74.6"
    [qrencode]="trixie 4.1.1"
    [xz-utils]="trixie 5.8.1"
    [mingw-w64]="trixie 12.0.0"
    [openal-soft]="trixie 1:1.24.2"
    [x264]="trixie 2:0.164.3108+git31e19f9"
    [ffmpeg]="trixie 7:7.1.5"
)

need cmake ninja-build pkg-config ccache dpkg-dev debian-archive-keyring rsync patch python3 libboost-dev libeigen3-dev \
    fonts-lmodern fonts-inter fonts-wqy-microhei fonts-dejavu-core
mkdir -p "$SOURCES" "$PREFIX"/{include,lib/pkgconfig} "$CACHE"/{apt/lists/partial,downloads} "$WORK/stamps"
export PKG_CONFIG_LIBDIR=$PREFIX/lib/pkgconfig

die() {
    echo "$*" >&2
    exit 1
}

# unless_done STAMP KEY COMMAND... runs the command, unless it has already succeeded with this key.
unless_done() {
    local -r stamp=$1 key=$2
    shift 2
    [[ ! -f $stamp || $(<"$stamp") != "$key" ]] || return 0
    "$@"
    printf '%s' "$key" >"$stamp"
}

# conda_tools FOLDER PACKAGE=VERSION
conda_tools() {
    command -v micromamba >/dev/null || die "This build needs micromamba, which fetches its compiler tools from conda-forge."
    unless_done "$CACHE/$1.stamp" "$2" micromamba create --yes --quiet --prefix "$CACHE/$1" --override-channels \
        --channel conda-forge "$2"
}

# apt-get with source lists of its own, so that the machine's stay as they are.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$CACHE/apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$CACHE/apt/lists" \
        -o "Dir::Cache=$CACHE/apt" -o "APT::Sandbox::User=$(id -un)" "$@"
}

# download PACKAGE, from the mirror that this machine's apt uses. apt checks it against Debian's signature.
download() {
    local -r package=$1 folder=$CACHE/downloads/$1
    local release version mirror
    read -r release version <<<"${PINNED[$package]}"
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || die "apt knows no Debian mirror. Run apt-get update first."
    printf 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n' \
        "$mirror" bookworm "$mirror" trixie >"$CACHE/apt/sources.list"
    source_apt update
    rm -rf "$folder"
    mkdir "$folder"
    (cd "$folder" && source_apt source --only-source --download-only "$package/$release" >/dev/null)
    grep -qF "Version: $version-" "$folder"/*.dsc ||
        die "Debian's $release no longer has $package $version. Try the version it has, in scripts/ports/recipe.sh."
}

# Only files that differ are replaced, so that a changed patch rebuilds little.
unpack() {
    local -r package=$1 fresh=$SOURCES/.$1
    local patch
    rm -rf "$fresh"
    dpkg-source -q --no-copy --no-check -x "$CACHE/downloads/$package"/*.dsc "$fresh"
    for patch in "$PATCHES/$package"-*.patch; do
        [[ ! -f $patch ]] || patch --silent --binary --no-backup-if-mismatch -d "$fresh" -p1 <"$patch"
    done
    rsync --recursive --links --perms --checksum --delete "$fresh/" "$SOURCES/$package"
    rm -rf "$fresh"
}

# fetch PACKAGE... leaves each in $SOURCES, with Debian's patches and then ours.
fetch() {
    local package
    for package in "$@"; do
        unless_done "$CACHE/downloads/$package.stamp" "${PINNED[$package]}" download "$package"
        unless_done "$SOURCES/$package.stamp" "$(cat "$CACHE/downloads/$package"/*.dsc "$PATCHES/$package"-*.patch 2>/dev/null | sha256sum)" \
            unpack "$package"
    done
}

# cmake_build FOLDER SOURCE OPTION...
cmake_build() {
    local -r folder=$1 source=$2
    shift 2
    local -ra configure=(cmake -S "$source" -B "$folder" -G Ninja --log-level=WARNING --no-warn-unused-cli -Wno-dev
        "-DCMAKE_INSTALL_PREFIX=$PREFIX" "-DCMAKE_PREFIX_PATH=$PREFIX" "-DCMAKE_FIND_ROOT_PATH=$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib
        -DCMAKE_BUILD_TYPE=Release "-DQT_HOST_PATH=$CACHE/host-qt" "${CROSS_OPTIONS[@]}" "$@")
    unless_done "$folder/configured" "${configure[*]}" "${configure[@]}"
    cmake --build "$folder" --parallel "$(nproc)" -- -k 0
}

# cmake_library PACKAGE OPTION...
cmake_library() {
    local -r package=$1
    shift
    fetch "$package"
    cmake_build "$WORK/$package" "$SOURCES/$package" "$@"
    cmake --install "$WORK/$package" >/dev/null
}

# describe NAME LINK_FLAGS [COMPILE_FLAGS] tells pkg-config of a library.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nLibs: %s\nCflags: %s\n' "$1" "$1" "$2" "${3:--I$PREFIX/include}" \
        >"$PREFIX/lib/pkgconfig/$1.pc.new"
    rsync --checksum --remove-source-files "$PREFIX/lib/pkgconfig/$1.pc"{.new,}
}

# compile_c NAME ARGUMENT... makes libNAME.a, for libraries too small to be worth their own build systems.
compile_c() {
    local -r name=$1 folder=$WORK/$1
    shift
    mkdir -p "$folder"
    (cd "$folder" && "${C_COMPILER[@]}" -w -c "$@" && "$ARCHIVER" rcs "$PREFIX/lib/lib$name.a" ./*.o)
}

# c_library PACKAGE NAME PUBLIC_HEADERS ARGUMENT...
c_library() {
    local -r package=$1 name=$2 headers=$3
    shift 3
    local header
    unless_done "$WORK/stamps/$name" "$(<"$SOURCES/$package.stamp") ${C_COMPILER[*]} $*" compile_c "$name" "$@"
    for header in $headers; do cp -pr "$SOURCES/$package/$header" "$PREFIX/include"; done
}

# features_off NAME... prints Qt's option for each.
features_off() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}

# build_qt OPTION... builds zlib, Qt's base and Svg modules, and gives pkg-config the HarfBuzz that is inside Qt.
build_qt() {
    local -a off
    conda_tools host-qt "qt6-main=$QT_VERSION"
    fetch zlib
    c_library zlib z "zlib.h zconf.h" "$SOURCES"/zlib/{adler32,compress,crc32,deflate,inf*,trees,uncompr,zutil}.c
    describe zlib "-L$PREFIX/lib -lz"
    mapfile -t off < <(features_off sql xml dbus vulkan icu glib zstd brotli pkg_config qmake androiddeployqt tuiotouch \
        jalalicalendar hijricalendar islamiccivilcalendar concatenatetablesproxymodel transposeproxymodel identityproxymodel \
        textodfwriter textmarkdownwriter movie systemtrayicon graphicsview mdiarea dockwidget wizard lcdnumber dial toolbox \
        fontcombobox fontdialog colordialog columnview datawidgetmapper undoview splashscreen commandlinkbutton \
        keysequenceedit errormessage system_pcre2 system_doubleconversion system_freetype system_harfbuzz system_png \
        system_jpeg system_textmarkdownreader)
    cmake_library qt6-base -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF \
        -DQT_GENERATE_SBOM=OFF -DFEATURE_optimize_size=ON -DFEATURE_system_zlib=ON "${off[@]}" "$@"
    # Debian's patch keeps plug-ins out of static programs, and the web page then finds no platform to start on.
    CROSS_OPTIONS+=(-DQT_SKIP_AUTO_PLUGIN_INCLUSION=OFF "-DQT_ADDITIONAL_HOST_PACKAGES_PREFIX_PATH=$CACHE/host-qt")
    cmake_library qt6-svg -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF
    rsync --checksum "$WORK/qt6-base/lib/libQt6BundledHarfbuzz.a" "$PREFIX/lib"
    describe harfbuzz "-L$PREFIX/lib -lQt6BundledHarfbuzz" "-I$SOURCES/qt6-base/src/3rdparty/harfbuzz-ng/src"
}

# build_small_libraries [SOURCE...], with any that libxlsxwriter needs on this system.
build_small_libraries() {
    local -a off
    fetch cgif libspng libimagequant libxlsxwriter qrencode qcustomplot qt6-translations
    c_library cgif cgif inc/cgif.h "-I$SOURCES/cgif/inc" "$SOURCES"/cgif/src/{cgif,cgif_raw}.c
    describe cgif "-L$PREFIX/lib -lcgif"
    c_library libspng spng spng/spng.h -DSPNG_STATIC -DSPNG_DISABLE_OPT "-I$PREFIX/include" "$SOURCES/libspng/spng/spng.c"
    describe spng "-L$PREFIX/lib -lspng -lz" "-I$PREFIX/include -DSPNG_STATIC"
    c_library libimagequant imagequant libimagequant.h "$SOURCES"/libimagequant/{blur,kmeans,libimagequant,mediancut,mempool,nearest,pam,remap}.c
    describe imagequant "-L$PREFIX/lib -limagequant"
    c_library libxlsxwriter xlsxwriter "include/xlsxwriter.h include/xlsxwriter" "-I$SOURCES/libxlsxwriter/include" "-I$PREFIX/include" \
        -DUSE_NO_MD5 -DNOCRYPT -DIOAPI_NO_64 "$SOURCES"/libxlsxwriter/{src/*,third_party/{tmpfileplus/tmpfileplus,minizip/{zip,ioapi}}}.c "$@"
    describe xlsxwriter "-L$PREFIX/lib -lxlsxwriter -lz"
    cmake_library uchardet -DBUILD_{BINARY,SHARED_LIBS}=OFF -DCHECK_SSE2=OFF -DCMAKE_BUILD_TYPE=MinSizeRel
    c_library qrencode qrencode qrencode.h -DSTATIC_IN_RELEASE=static -D{MAJOR,MINOR,MICRO}_VERSION=0 '-DVERSION=""' -DHAVE_STRDUP \
        "$SOURCES"/qrencode/{qrencode,qrinput,bitstream,qrspec,rsecc,split,mask,mqrspec,mmask}.c
    describe libqrencode "-L$PREFIX/lib -lqrencode"
    mapfile -t off < <(printf -- '-D%s=OFF\n' BUILD_{SHARED_LIBS,TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC} \
        ENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD})
    cmake_library libzip "${off[@]}" -DCMAKE_BUILD_TYPE=MinSizeRel

    # Boost by itself: its own CMake files would put all of this machine's headers on the path.
    ln -sfn /usr/include/boost "$PREFIX/include/boost"
    mkdir -p "$PREFIX/lib/cmake/Boost"
    cp -p scripts/ports/BoostConfig{,Version}.cmake "$PREFIX/lib/cmake/Boost"
}

# build_arcwise OPTION...
build_arcwise() {
    cmake_build "build-$PORT" . -DEigen3_DIR=/usr/share/eigen3/cmake "-DQCUSTOMPLOT_SOURCE_DIR=$SOURCES/qcustomplot" \
        "-DARCWISE_QT_TRANSLATIONS=$SOURCES/qt6-translations/translations" "$@"
}

# gather_licences FOLDER PACKAGE... adds those of the fonts and header libraries, and the texts that they refer to.
gather_licences() {
    local -r folder=$1
    shift
    local package
    rm -rf "$folder"
    mkdir -p "$folder"
    cp LICENSE "$folder/arcwise.txt"
    cp resources/desktop/copyright "$folder/arcwise-parts.txt"
    for package in "$@"; do cp "$SOURCES/$package/debian/copyright" "$folder/$package.txt"; done
    for package in fonts-inter fonts-wqy-microhei fonts-dejavu-core libboost-dev libeigen3-dev; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    cp "$SOURCES"/qt6-base/LICENSES/{BSL-1.0,FTL,IJG,Libpng,MIT,Unicode-3.0}.txt "$folder"
    for package in GPL-2 LGPL-2.1 LGPL-3 Apache-2.0 MPL-2.0; do cp "/usr/share/common-licenses/$package" "$folder/$package.txt"; done
}
