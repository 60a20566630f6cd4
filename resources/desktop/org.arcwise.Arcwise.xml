<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arcwise-lesson">
    <comment>Arcwise lesson</comment>
    <comment xml:lang="zh_CN">Arcwise 课程</comment>
    <comment xml:lang="zh_TW">Arcwise 課程</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.arcwise.Arcwise"/>
    <glob pattern="*.arcwise"/>
  </mime-type>
</mime-info>
