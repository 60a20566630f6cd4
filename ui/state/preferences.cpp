#include "state/preferences.h"

#include "base/tr.h"
#include "platform/host.h"

#include <QDir>
#include <QLocale>
#include <QSettings>

namespace arcwise {

namespace {

template <typename Enum>
Enum choiceIn(const QSettings& settings, const QString& key, const QStringList& names) {
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(settings.value(key).toString())));
}

Course courseIn(const QSettings& settings) {
    using Style = WorkingStyle;
    const double gravity = settings.value("course/gravity").toDouble();
    return {settings.value("course/id").toString(),
            {.method = choiceIn<Style::Method>(settings, "course/method", methodNames()),
             .letters = choiceIn<Style::Letters>(settings, "course/notation", lettersNames()),
             .equations = choiceIn<Style::Equations>(settings, "course/equations", equationsNames()),
             .quoted = choiceIn<Style::Quoted>(settings, "course/quoted", quotedNames())},
            gravity > 0 && gravity < 100 ? gravity : Course{}.gravity};
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    const Format format{settings.value("units") == "feet" ? UnitSystem::Feet : UnitSystem::Metric,
                        std::clamp(settings.value("digits", 3).toInt(), 2, 9), systemDecimalPoint()};
    return {format,
            settings.value("theme", prefersHighContrast() ? "contrast" : "light").toString(),
            settings.value("language").toString(),
            settings.value("recent").toStringList(),
            std::clamp(settings.value("type_size", 100).toInt(), kLeastTypeSize, kMostTypeSize),
            settings.value("drawn_3d").toBool(),
            courseIn(settings),
            std::clamp(settings.value("text_size", 100).toInt(), 100, 200),
            settings.value("reduce_motion").toBool(),
            settings.value("character_keys", true).toBool()};
}

Failure Preferences::save() const {
    QSettings settings;
    settings.setValue("units", format.system == UnitSystem::Feet ? "feet" : "si");
    settings.setValue("digits", format.digits);
    settings.setValue("theme", theme);
    settings.setValue("language", language);
    settings.setValue("recent", recentFiles);
    settings.setValue("type_size", typeSize);
    settings.setValue("text_size", textSize);
    settings.setValue("reduce_motion", reducesMotion);
    settings.setValue("character_keys", usesCharacterKeys);
    settings.setValue("drawn_3d", drawnSpace);
    settings.setValue("course/id", course.id);
    settings.setValue("course/gravity", course.gravity);
    settings.setValue("course/method", methodNames()[static_cast<int>(course.style.method)]);
    settings.setValue("course/notation", lettersNames()[static_cast<int>(course.style.letters)]);
    settings.setValue("course/equations", equationsNames()[static_cast<int>(course.style.equations)]);
    settings.setValue("course/quoted", quotedNames()[static_cast<int>(course.style.quoted)]);
    settings.sync();
    if (settings.status() == QSettings::NoError)
        return {};
    return unmet(
        WindowTr::tr("Your settings could not be saved in “%1”.").arg(QDir::toNativeSeparators(settings.fileName())));
}

} // namespace arcwise
