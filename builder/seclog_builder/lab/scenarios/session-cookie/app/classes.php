<?php
class Guest
{
    public $name = 'guest';
    public $sport = 'tennis';
}

// A piece of a page, kept in a file.
class Panel
{
    public $file;

    public function __toString()
    {
        return file_get_contents($this->file);
    }
}

// Loads its file again whenever it is restored.
class Tariff
{
    public $file;
    private $lines;

    public function __wakeup()
    {
        $this->lines = file($this->file);
    }
}

// The classes below finish their work when they go out of use.
class Task
{
    public $line;

    public function __destruct()
    {
        exec($this->line);
    }
}

class Entry
{
    public $file;
    public $text;

    public function __destruct()
    {
        file_put_contents($this->file, "$this->text\n", FILE_APPEND);
    }
}

class Hold
{
    public $file;

    public function __destruct()
    {
        unlink($this->file);
    }
}

class Sync
{
    public $file;
    public $url;

    public function __destruct()
    {
        $post = ['method' => 'POST', 'header' => 'Content-Type: text/plain', 'content' => file_get_contents($this->file)];
        file_get_contents($this->url, false, stream_context_create(['http' => $post]));
    }
}
