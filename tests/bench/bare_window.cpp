// The baseline for the time to start.
#include <qcustomplot.h>

namespace {

/// The baseline for start-up: one QCustomPlot, and out as soon as it has been painted.
class BareWindow : public QCustomPlot {
protected:
    void paintEvent(QPaintEvent* event) override {
        QCustomPlot::paintEvent(event);
        QTimer::singleShot(0, [] { std::_Exit(0); });
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    BareWindow window;
    window.resize(1280, 800);
    window.show();
    return QApplication::exec();
}
