#include "state/preferences.h"

#include "core/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace arcwise {

Preferences Preferences::load() {
    const QSettings settings;
    const Format format{settings.value("units") == "feet" ? UnitSystem::Feet : UnitSystem::Metric,
                        std::clamp(settings.value("digits", 3).toInt(), 2, 9),
                        QLocale().decimalPoint() == "," ? u',' : u'.'};
    return {format, settings.value("theme", "light").toString(), settings.value("language").toString(),
            settings.value("recent").toStringList()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("units", format.system == UnitSystem::Feet ? "feet" : "si");
    settings.setValue("digits", format.digits);
    settings.setValue("theme", theme);
    settings.setValue("language", language);
    settings.setValue("recent", recentFiles);
}

std::vector<Choice> languages() {
    return {{"", Tr::tr("As the system")}, {"en", "English"}, {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"}};
}

QString languageFor(const QStringList& wishes) {
    for (const QString& wish : wishes) {
        const QLocale locale(wish);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalChineseScript ? "zh_TW" : "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return "en";
}

void installLanguage() {
    const QString chosen = qEnvironmentVariable("ARCWISE_LANGUAGE", QSettings().value("language").toString());
    const QString language = languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    if (language == "en")
        return;
    for (const QString& file : {QString(":/i18n/arcwise_" + language),
                                QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace arcwise
