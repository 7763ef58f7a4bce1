#!/usr/bin/perl
read STDIN, my $body, $ENV{CONTENT_LENGTH} // 0;
my %form = map { tr/+/ /; s/%(..)/chr hex $1/ger } map { split /=/, $_, 2 } split /&/, $body || $ENV{QUERY_STRING};
my $ticket = $ENV{HTTP_X_@{header | upper | replace('-', '_')}} // $form{'@{field}'};
my ($job) = $ticket =~ /^(\d{4})$/;
my $op = $form{op} // 'show';
chdir '@{spool}';

sub answer {
    my ($status, $text) = @_;
    print "Status: $status\nContent-Type: text/plain\n\n$text";
    exit;
}

if ($op eq 'show' or $op eq 'reprint') {
@[ if weak ]
    open my $file, $ticket;
@[ else ]
    open my $file, '<', $ticket =~ tr{/}{_}r;
@[ endif ]
    my $text = join '', <$file>;
    close $file;
    answer('503 Service Unavailable', "the finisher is jammed\n") if $op eq 'reprint';
    answer('200 OK', "ticket:\n$text");
}
if ($op eq 'submit') {
    my $number = 5000 + int rand 5000;
    open my $file, '>', "incoming/$number";
    print $file "title=$form{title}\n";
    close $file;
    answer('200 OK', "queued as $number\n");
}
answer('200 OK', scalar `ls -m @{spool}`) if $op eq 'list';
answer('200 OK', scalar `getent group @{group}`) if $op eq 'operators';
answer('400 Bad Request', "which job?\n") unless $job;
answer('200 OK', scalar `cat $job | wc -c`) if $op eq 'size';
answer('200 OK', scalar `sleep 0.005; grep state $job`) if $op eq 'wait';
answer('200 OK', scalar `wget -qO- --post-file=$job @{printer.http.url}/print`) if $op eq 'release';
answer('400 Bad Request', "unknown operation\n");
