# Shared by the scripts in this folder. Source it; it changes to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

declare -ra BUILD_PACKAGES=(g++ cmake ninja-build pkg-config ccache qt6-base-dev libqt6opengl6-dev qt6-3d-dev qt6-svg-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqcustomplot-dev libharfbuzz-dev
    libboost-dev libeigen3-dev libcgif-dev libimagequant-dev libuchardet-dev libxlsxwriter-dev
    libzip-dev zlib1g-dev libqrencode-dev libspng-dev libopenal-dev libavformat-dev libavcodec-dev libswscale-dev
    libgl1-mesa-dri fonts-lmodern fonts-inter fonts-wqy-microhei)
declare -ra TEST_PACKAGES=(xvfb xauth python3 python3-openpyxl poppler-utils librsvg2-bin zbar-tools ffmpeg
    dbus at-spi2-core python3-pyatspi)

# Installs those of the named Debian packages that are missing. Elsewhere, CMake says what it cannot find.
need() {
    command -v apt-get >/dev/null || return 0
    local -a missing=() as_root=()
    local package
    # With what each provides, since a package of one release may be only a name in the next.
    local -r present=" $(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed ' | tr ',\n' '  ') "
    for package in "$@"; do
        [[ $present == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" sh -c 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"' \
        sh "${missing[@]}"
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local -r folder=$1 target=$2
    shift 2
    need "${BUILD_PACKAGES[@]}"
    if [[ ! -f $folder/build.ninja ]] || (($#)); then
        cmake -S . -B "$folder" -G Ninja --log-level=WARNING "$@"
    fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)"
}

# Runs a command on an X server of its own.
headless() {
    QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 ${SCREEN:-1920x1080}x24 -noreset" "$@"
}
