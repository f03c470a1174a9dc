#pragma once

#include <QApplication>

namespace ratcade {

/// Turns the files that macOS asks a running program to open into a signal.
class Application : public QApplication
{
    Q_OBJECT

public:
    using QApplication::QApplication;

signals:
    void fileOpenRequested(const QString &path);

protected:
    bool event(QEvent *event) override;
};

} // namespace ratcade
