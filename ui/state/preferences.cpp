#include "state/preferences.h"

#include "base/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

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

std::vector<Choice> languages() {
    return {{"", WindowTr::tr("As the system")}, {"en", "English"}, {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"}};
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

namespace {

void installCatalogues(const QString& chosen) {
    static QPointer<QObject> installed;
    delete installed;
    installed = new QObject(QCoreApplication::instance());
    const QString language = languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    // English has a catalogue too, for its singulars.
    QStringList files{":/i18n/arcwise_" + language};
    if (language != "en")
        files << ":/i18n/qtbase_" + language
              << QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language;
    for (const QString& file : files)
        if (auto* translator = new QTranslator(installed); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

} // namespace

void installLanguage() {
    installCatalogues(qEnvironmentVariable("ARCWISE_LANGUAGE", QSettings().value("language").toString()));
}

void switchLanguage(const QString& chosen) {
    installCatalogues(chosen);
}

} // namespace arcwise
