#include "state/preferences.h"

#include "base/tr.h"

#include <QDir>
#include <QLocale>
#include <QSettings>

namespace arcwise {

Preferences Preferences::load() {
    const QSettings settings;
    const Format format{settings.value("units") == "feet" ? UnitSystem::Feet : UnitSystem::Metric,
                        std::clamp(settings.value("digits", 3).toInt(), 2, 9),
                        QLocale().decimalPoint() == "," ? u',' : u'.'};
    return {format,
            settings.value("theme", "light").toString(),
            settings.value("language").toString(),
            settings.value("recent").toStringList(),
            std::clamp(settings.value("type_size", 100).toInt(), kLeastTypeSize, kMostTypeSize),
            settings.value("drawn_3d").toBool()};
}

Failure Preferences::save() const {
    QSettings settings;
    settings.setValue("units", format.system == UnitSystem::Feet ? "feet" : "si");
    settings.setValue("digits", format.digits);
    settings.setValue("theme", theme);
    settings.setValue("language", language);
    settings.setValue("recent", recentFiles);
    settings.setValue("type_size", typeSize);
    settings.setValue("drawn_3d", drawnSpace);
    settings.sync();
    if (settings.status() == QSettings::NoError)
        return {};
    return unmet(
        WindowTr::tr("Your settings could not be saved in “%1”.").arg(QDir::toNativeSeparators(settings.fileName())));
}

} // namespace arcwise
