// A Qt plug-in that ends any program once its first window has been painted, so that its start can be timed.
#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

class QuitWhenPainted : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "quit_when_painted.json")
public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

#include "quit_when_painted.moc"
