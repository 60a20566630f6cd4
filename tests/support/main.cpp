// Runs one suite.

#include "state/languages.h"
#include "support/driver.h"
#include "support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

int main(int argc, char** argv) {
    // Nothing of the developer's own settings, language or unsaved work is read or touched.
    const QTemporaryDir home;
    const QString data = qEnvironmentVariable("ARCWISE_TEST_HOME", home.path());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, data.toUtf8());
    if (!qEnvironmentVariableIsSet("ARCWISE_LANGUAGE"))
        qputenv("ARCWISE_LANGUAGE", "en");
    // Windows and macOS have no such variables, but take this name for the folder.
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    QCoreApplication::setApplicationName(QFileInfo(data).fileName());
#endif
    QCoreApplication::setOrganizationName("arcwise-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Making a widget in these suites aborts them.
    const bool needsNoWidgets = argc > 1 && QStringList{"document", "job"}.contains(argv[1]);
    const auto application =
        needsNoWidgets ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, data);
    QLocale::setDefault(QLocale::c());
    arcwise::installLanguage();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == arcwise::kWorkUntilKilled)
        return arcwise::workUntilKilled();
    const auto suite = arcwise::suites().find(arguments.value(0));
    if (suite == arcwise::suites().end())
        qFatal("Name a suite: a file in tests/ without its _test.cpp.");
    return QTest::qExec(suite->second().get(), arguments);
}
