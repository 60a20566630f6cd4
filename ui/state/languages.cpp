#include "state/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace arcwise {
namespace {

constexpr QLatin1String kCatalogues(":/i18n/arcwise_");

QStringList languageIds() {
    QStringList ids;
    for (const QFileInfo& file : QDir(":/i18n").entryInfoList({"arcwise_*.qm"}, QDir::Files, QDir::Name))
        ids << file.baseName().section(u'_', 1);
    return ids;
}

} // namespace

std::vector<Choice> languages() {
    //: Not the word for English, but the name of this file's language in that language
    constexpr const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
    std::vector<Choice> all;
    for (const QString& id : languageIds()) {
        QTranslator catalogue;
        const QString name = catalogue.load(kCatalogues + id) ? catalogue.translate("Language", ownName) : QString();
        all.push_back({id, name.isEmpty() ? ownName : name});
    }
    return all;
}

QString languageFor(const QStringList& wishes) {
    for (const QString& wish : wishes)
        for (const QString& id : languageIds())
            if (QLocale(id).language() == QLocale(wish).language() && QLocale(id).script() == QLocale(wish).script())
                return id;
    return "en";
}

void installLanguage() {
    switchLanguage(qEnvironmentVariable("ARCWISE_LANGUAGE", QSettings().value("language").toString()));
}

void switchLanguage(const QString& chosen) {
    static QPointer<QObject> installed;
    delete installed;
    installed = new QObject(QCoreApplication::instance());
    const QString id = languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    // English has a catalogue too, for its singulars.
    for (const QString& stem :
         QStringList{kCatalogues, ":/i18n/qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"})
        if (auto* translator = new QTranslator(installed); translator->load(stem + id))
            QCoreApplication::installTranslator(translator);
}

} // namespace arcwise
