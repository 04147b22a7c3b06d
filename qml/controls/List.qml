import QtQuick
import QtQuick.Templates as T
import Dramaturg

ListView {
    boundsBehavior: Flickable.StopAtBounds
    // In Qt 6.4 rows that are made ahead of time bring warnings if their model changes meanwhile.
    cacheBuffer: 0
    clip: true
    highlightMoveDuration: 0

    T.ScrollBar.vertical: Scroller {}
}
