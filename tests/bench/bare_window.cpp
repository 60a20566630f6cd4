// The baseline for the time to start: a window with one QCustomPlot.
#include <qcustomplot.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCustomPlot window;
    window.resize(1280, 800);
    window.show();
    return QApplication::exec();
}
