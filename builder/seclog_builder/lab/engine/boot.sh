#!/bin/sh
# Runs in a host's new namespaces, with the host's root, name and first pid as arguments.
# It enters that root, gives up what could reach the real machine, and runs /boot/init there.
set -e
mount --bind "$1" "$1"
cd "$1"
mount --rbind /usr usr
points=$(findmnt --list --noheadings --output TARGET --submounts "$1/usr")
echo "$points" | while read -r point; do mount -o remount,bind,ro "$point"; done
mount -t tmpfs -o mode=755 local usr/local
mkdir usr/local/bin usr/local/sbin usr/local/lib usr/local/share
for device in null zero random urandom; do
    touch "dev/$device"
    mount --bind "/dev/$device" "dev/$device"
    mount -o remount,bind,ro "dev/$device"
done
mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
mount -t proc proc proc
hostname "$2"
echo "$3" >proc/sys/kernel/ns_last_pid
# TCP's timestamps count from the real machine's start.
echo 0 >proc/sys/net/ipv4/tcp_timestamps
mount -o remount,bind,ro proc
pivot_root . mnt
umount -l /mnt
cd /
kept=+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid,+setpcap
kept=$kept,+net_bind_service,+net_raw,+sys_chroot,+sys_ptrace,+audit_write
exec setpriv --bounding-set "-all,$kept" sh /boot/init
