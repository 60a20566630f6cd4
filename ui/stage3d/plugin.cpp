// The entry point of the Qt3D plug-in.
#include "stage3d/qt3d_window.h"

namespace arcwise {

class Qt3DPlugin : public QObject, public SpaceEngine {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.arcwise.SpaceEngine/2")
    Q_INTERFACES(arcwise::SpaceEngine)
public:
    QWindow* createWindow(bool hasGraphicsCard) override { return m_window = new Qt3DWindow(hasGraphicsCard); }
    void draw(const Frame& frame, const QImage& overlay) override { m_window->draw(frame, overlay); }
    QImage capture(const Frame& frame, QSize size) override { return m_window->capture(frame, size); }

private:
    Qt3DWindow* m_window = nullptr;
};

} // namespace arcwise

#include "plugin.moc"
