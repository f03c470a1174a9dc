#include "widgets/controls/held_key_filter.h"

#include <QCoreApplication>

#include <utility>

namespace ratcade {
namespace {

/// Half a frame, so that nobody sees a paddle stop late.
constexpr std::chrono::milliseconds ReleaseDelay{8};

bool confirmsOrCancels(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape;
}

} // namespace

HeldKeyFilter::HeldKeyFilter(QObject *parent)
    : QObject(parent)
{
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
    connect(&m_wait, &QTimer::timeout, this, &HeldKeyFilter::deliverRelease);
    qApp->installEventFilter(this);
}

bool HeldKeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    auto &key = static_cast<QKeyEvent &>(*event);
    if (key.isAutoRepeat())
        return confirmsOrCancels(key.key());
    // Only what comes straight from a keyboard can be a repeat in disguise.
    if (!watched->isWindowType() || !key.spontaneous() || key.nativeScanCode() == 0)
        return false;
    if (type != QEvent::KeyRelease)
        return filterPress(*watched, key);
    holdBack(*watched, key);
    return true;
}

bool HeldKeyFilter::filterPress(QObject &window, QKeyEvent &press)
{
    if (!m_lastRelease || m_lastRelease->nativeScanCode() != press.nativeScanCode() ||
        m_lastRelease->timestamp() != press.timestamp()) {
        deliverRelease();
        return false;
    }
    m_waitingWindow.clear();
    press.accept(); // or Qt would take it as a fresh press of a shortcut
    if (press.type() == QEvent::KeyPress) {
        QKeyEvent repeat(QEvent::KeyPress, press.key(), press.modifiers(), press.nativeScanCode(),
                         press.nativeVirtualKey(), press.nativeModifiers(), press.text(), true);
        QCoreApplication::sendEvent(&window, &repeat);
    }
    return true;
}

void HeldKeyFilter::holdBack(QObject &window, const QKeyEvent &release)
{
    deliverRelease();
    m_lastRelease.reset(release.clone());
    m_waitingWindow = &window;
    m_wait.start(ReleaseDelay);
}

void HeldKeyFilter::deliverRelease()
{
    if (const QPointer<QObject> window = std::exchange(m_waitingWindow, nullptr)) {
        // A copy, since a dialog that the release opens may bring further keys here before it returns.
        const std::unique_ptr<QKeyEvent> release(m_lastRelease->clone());
        QCoreApplication::sendEvent(window, release.get());
    }
}

} // namespace ratcade
