<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rulespal-profile">
    <comment>RulesPal profile</comment>
    <comment xml:lang="de">RulesPal-Profil</comment>
    <icon name="rulespal"/>
    <glob pattern="*.rulespal"/>
  </mime-type>
</mime-info>
